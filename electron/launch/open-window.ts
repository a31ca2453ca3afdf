import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { ELECTRON_LIBRARIES, findElectron, hasDisplay, isRoot, missingLibraries } from './desktop.js';

/** Runs the window until it is closed, and gives its exit code. It installs nothing. */
export async function openWindow(packageRoot: string, flags: string[]): Promise<number> {
  if (!hasDisplay()) {
    return refuse(
      'There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.',
      '`toolboard list` shows the matrix here (in a checkout: node bin/toolboard.js list).',
    );
  }
  const { folder, program } = findElectron(packageRoot);
  if (!folder) return refuse('The window needs the electron package beside toolboard: npm install electron@45');
  if (!program) {
    return refuse(
      'The window needs Electron, which is not downloaded yet. Get it with:',
      `  node "${join(folder, 'install.js')}"`,
      'Or set ELECTRON_OVERRIDE_DIST_PATH to a folder with Electron in it.',
    );
  }
  if (!existsSync(program)) return refuse(`There is no Electron at ${program}.`);
  const missing = missingLibraries(program);
  if (missing.length > 0) {
    return refuse(
      `Electron needs ${missing.join(', ')}.`,
      `On Debian: sudo apt-get install ${ELECTRON_LIBRARIES.join(' ')}`,
    );
  }
  return runElectron(program, [packageRoot, ...flags]);
}

function refuse(...lines: string[]): number {
  console.error(lines.join('\n'));
  return 2;
}

async function runElectron(electron: string, args: string[]): Promise<number> {
  // Terminals inside Electron editors can pass this on, and it would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  // Chromium refuses to start its sandbox as root.
  const child = spawn(electron, isRoot() ? [...args, '--no-sandbox'] : args, { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  return code ?? 1;
}
