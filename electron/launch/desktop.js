// What the window needs of the machine. Plain JavaScript, because the set-up scripts use it before anything is built.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

export const isRoot = () => process.getuid?.() === 0;

/** Whether there is a display. Without one, Electron dies of a segmentation fault and says nothing useful. */
export const hasDisplay = () =>
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * The folder of the `electron` package, if npm installed it, and the program, if that is there too.
 * @param {string} packageRoot
 * @returns {{ folder?: string, program?: string }}
 */
export function findElectron(packageRoot) {
  const require = createRequire(join(packageRoot, 'package.json'));
  let folder;
  try {
    folder = dirname(require.resolve('electron'));
  } catch {
    return {};
  }
  // Requiring the package without its program would start a download.
  const isThere =
    process.env.ELECTRON_OVERRIDE_DIST_PATH || ['path.txt', 'dist'].every((name) => existsSync(join(folder, name)));
  return {
    folder,
    program: isThere ? /** @type {string} */ (/** @type {unknown} */ (require('electron'))) : undefined,
  };
}

/** Debian's and Ubuntu's packages for what Electron links to. */
export const ELECTRON_LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1', 'libxss1'];

/** @param {string} electron */
export function missingLibraries(electron) {
  const linked = (process.platform === 'linux' && spawnSync('ldd', [electron], { encoding: 'utf8' }).stdout) || '';
  return linked.match(/\S+(?= => not found)/g) ?? [];
}
