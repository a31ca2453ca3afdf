import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { ELECTRON_LIBRARIES, hasDisplay, missingLibraries } from './desktop.js';
import { ensureElectron } from './electron-binary.js';
import { isRoot, SetupError } from './programs.js';

/** Runs the window until it is closed, and gives its exit code. */
export async function openWindow(packageRoot: string, flags: string[]): Promise<number> {
  try {
    return await runElectron(await usableElectron(packageRoot), [packageRoot, ...flags]);
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(error.message);
    return 2;
  }
}

async function usableElectron(packageRoot: string): Promise<string> {
  if (!hasDisplay()) {
    throw new SetupError(
      'There is no display to open the window on: neither DISPLAY nor WAYLAND_DISPLAY is set.\n' +
        '`toolboard list` shows the matrix here (in a checkout: node bin/toolboard.js list).',
    );
  }
  const electron = await ensureElectron(packageRoot);
  const missing = missingLibraries(electron);
  if (missing.length > 0) {
    throw new SetupError(
      `Electron needs ${missing.join(', ')}.\nOn Debian: sudo apt-get install ${ELECTRON_LIBRARIES.join(' ')}`,
    );
  }
  return electron;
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
