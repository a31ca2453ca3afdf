import { createRequire } from 'node:module';
import { ELECTRON_LIBRARIES, hasDisplay, isRoot, missingLibraries } from '../../electron/launch/desktop.js';
import { ensureElectron } from './electron.mjs';
import { outputOf, SetupError, succeeds } from './programs.mjs';
import { ROOT } from './task.mjs';

/** @param {string} program */
export function programPath(program) {
  // This is no static import, because this file is loaded before the packages are installed.
  /** @type {typeof import('which')} */
  const which = createRequire(import.meta.url)('which');
  return which.sync(program, { nothrow: true }) ?? undefined;
}

/**
 * Installs Debian packages if that needs no password. Otherwise it tells the user which ones to install.
 * @param {string} purpose
 * @param {readonly string[]} packages
 */
export function installSystemPackages(purpose, packages) {
  if (isRoot() && programPath('apt-get')) {
    console.error(`Installing ${packages.join(', ')} for ${purpose}…`);
    const apt = (/** @type {string[]} */ ...args) =>
      succeeds('apt-get', ['-qq', '-o', 'Acquire::http::Timeout=20', '-o', 'DPkg::Lock::Timeout=120', ...args], {
        env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
        stdio: ['ignore', 'ignore', 'inherit'],
      });
    // One unreachable source fails the update, though the others may have all that is needed.
    apt('update');
    if (apt('install', '-y', '--no-install-recommends', ...packages)) return;
  }
  throw new SetupError(`Missing for ${purpose}. On Debian: sudo apt-get install ${packages.join(' ')}`);
}

/** Gives the path of Electron, after installing it, the libraries that it needs and a font. */
export async function ensureRunnableElectron() {
  const electron = await ensureElectron();
  const lacksFonts = process.platform === 'linux' && !outputOf('fc-list', ['-f', '.']);
  const packages = [
    ...(missingLibraries(electron).length > 0 ? ELECTRON_LIBRARIES : []),
    ...(lacksFonts ? ['fontconfig', 'fonts-inter'] : []),
  ];
  if (packages.length > 0) installSystemPackages('the window', packages);
  return electron;
}

/**
 * Runs a Node script that opens windows, under Xvfb if there is no display.
 * @param {readonly string[]} args
 */
export function nodeWithDisplay(args) {
  if (hasDisplay()) return succeeds(process.execPath, args, { cwd: ROOT });
  if (!['xvfb-run', 'xauth'].every(programPath)) installSystemPackages('a virtual display', ['xvfb', 'xauth']);
  console.error('There is no display, so the windows open under Xvfb.');
  return succeeds('xvfb-run', ['-a', '-s', '-screen 0 1600x1000x24', process.execPath, ...args], { cwd: ROOT });
}
