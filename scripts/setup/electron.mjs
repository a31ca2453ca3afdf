import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findElectron } from '../../electron/launch/desktop.js';
import { condaForgeElectron } from './electron-fallback.mjs';
import { remove, SetupError } from './programs.mjs';
import { ROOT } from './task.mjs';

const STALLED_AFTER_MS = 15_000;

/** The Electron program, installed first if need be. */
export async function ensureElectron() {
  const { folder, program } = findElectron(ROOT);
  if (folder && !program && !(await download(folder))) {
    console.error("Electron's download failed. Looking for conda-forge's build.");
    adopt(condaForgeElectron(), folder);
  }
  const installed = findElectron(ROOT).program;
  if (!installed) throw new SetupError('Electron is missing from node_modules. Run npm ci, then try again.');
  return installed;
}

/**
 * Runs Electron's own installer, which would wait for ever on a network that drops its packets.
 * @param {string} folder
 */
async function download(folder) {
  console.error('Downloading Electron…');
  const scratch = fs.mkdtempSync(join(tmpdir(), 'toolboard-electron-'));
  const installer = spawn(process.execPath, [join(folder, 'install.js')], {
    env: { ...process.env, TMPDIR: scratch, TEMP: scratch },
    stdio: 'ignore',
  });
  let seen = 0;
  const watchdog = setInterval(() => {
    const bytes = bytesIn(scratch) + bytesIn(join(folder, 'dist'));
    if (bytes === seen) installer.kill();
    seen = bytes;
  }, STALLED_AFTER_MS);
  const [code] = await once(installer, 'exit');
  clearInterval(watchdog);
  remove(scratch);
  return code === 0;
}

/** @param {string} folder */
function bytesIn(folder) {
  if (!fs.existsSync(folder)) return 0;
  return fs
    .readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => fs.statSync(join(folder, name), { throwIfNoEntry: false }))
    .reduce((sum, entry) => sum + (entry?.isFile() ? entry.size : 0), 0);
}

/**
 * Puts a build where the electron package keeps its own, so that `toolboard` and Playwright find it.
 * @param {string} dist
 * @param {string} folder
 */
function adopt(dist, folder) {
  remove(join(folder, 'dist'));
  fs.symlinkSync(dist, join(folder, 'dist'));
  fs.writeFileSync(join(folder, 'path.txt'), 'electron');
}
