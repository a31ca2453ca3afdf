// Packages the app into release/. With --release it makes this system's installers, and downloads the tools for that.
// Without the flag it makes only what needs no network, from the Electron that is already installed.
import { readFileSync, realpathSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureElectron } from './setup/electron.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { installSystemPackages, programPath } from './setup/system.mjs';
import { build, node, ROOT, task } from './setup/task.mjs';

const { values: flags } = parseArgs({ options: { release: { type: 'boolean' }, dir: { type: 'boolean' } } });

async function offlineArguments() {
  await ensureElectron();
  const dist = realpathSync(process.env.ELECTRON_OVERRIDE_DIST_PATH || join(ROOT, 'node_modules', 'electron', 'dist'));
  const archive = process.platform === 'linux' && !flags.dir;
  if (archive) {
    if (!programPath('7za')) installSystemPackages('the archive', ['p7zip-full']);
    process.env.ELECTRON_BUILDER_7ZIP_PATH = programPath('7za');
    // The default level of compression takes minutes to save a few percent.
    process.env.ELECTRON_BUILDER_COMPRESSION_LEVEL = '3';
  }
  return [
    ...(archive ? ['--linux', 'tar.gz'] : ['--dir']),
    `-c.electronDist=${dist}`,
    `-c.electronVersion=${readFileSync(join(dist, 'version'), 'utf8').trim()}`,
    // Playwright drives the main process through Node's inspector.
    '-c.electronFuses.enableNodeCliInspectArguments=true',
  ];
}

await task(async () => {
  ensurePackages();
  const args = flags.release ? [] : await offlineArguments();
  return build() && node('node_modules/electron-builder/cli.js', '--publish=never', ...args);
});
