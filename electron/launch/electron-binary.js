import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { removeTree } from '../host/disk/remove-tree.js';
import { condaForgeElectron } from './electron-fallback.js';
import { SetupError } from './programs.js';

const STALLED_AFTER_MS = 15_000;

/**
 * The Electron program, installed first if need be.
 * @param {string} packageRoot
 */
export async function ensureElectron(packageRoot) {
  const require = createRequire(join(packageRoot, 'package.json'));
  const folder = packageFolder(require);
  if (!process.env.ELECTRON_OVERRIDE_DIST_PATH && !isInstalled(folder) && !(await download(folder))) {
    console.error("Electron's download failed. Looking for conda-forge's build.");
    const dist = condaForgeElectron();
    adopt(dist, folder);
    return join(dist, 'electron');
  }
  return /** @type {string} */ (/** @type {unknown} */ (require('electron')));
}

/** @param {NodeJS.Require} require */
function packageFolder(require) {
  try {
    return dirname(require.resolve('electron'));
  } catch {
    throw new SetupError('The window needs the electron package beside toolboard: npm install electron@45');
  }
}

/** @param {string} folder */
const isInstalled = (folder) => ['path.txt', 'dist'].every((name) => fs.existsSync(join(folder, name)));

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
  removeTree(scratch);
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
 * Puts a build where the electron package keeps its own, so that `npx electron` and Playwright find it.
 * @param {string} dist
 * @param {string} folder
 */
function adopt(dist, folder) {
  try {
    removeTree(join(folder, 'dist'));
    fs.symlinkSync(dist, join(folder, 'dist'));
    fs.writeFileSync(join(folder, 'path.txt'), 'electron');
  } catch {
    // A global installation may be read-only. The build then runs from the cache.
  }
}
