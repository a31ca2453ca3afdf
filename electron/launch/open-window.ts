import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { say, type Message } from '../../shared/messages';
import { ELECTRON_LIBRARIES, findElectron, hasDisplay, isRoot, missingLibraries } from './desktop.js';

/**
 * Runs the window until it is closed, and gives its exit code. If it cannot start, this says what is missing and
 * installs nothing.
 */
export async function openWindow(packageRoot: string, flags: string[]): Promise<number | Message[]> {
  if (!hasDisplay()) return [say('cli.window.no-display'), say('cli.window.use-list')];
  const { folder, program } = findElectron(packageRoot);
  if (!folder) return [say('cli.window.no-package')];
  if (!program) {
    const text = `  node "${join(folder, 'install.js')}"`;
    return [say('cli.window.download'), say('text', { text }), say('cli.window.override')];
  }
  if (!existsSync(program)) return [say('cli.window.no-program', { program })];
  const missing = missingLibraries(program).join(', ');
  const packages = ELECTRON_LIBRARIES.join(' ');
  if (missing) return [say('cli.window.libraries', { missing }), say('cli.window.debian', { packages })];
  return runElectron(program, [packageRoot, ...flags]);
}

async function runElectron(electron: string, args: string[]): Promise<number> {
  // The terminal of an editor such as VS Code may set this variable, which would turn Electron into plain Node.
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
  // Chromium refuses to start its sandbox as root.
  const child = spawn(electron, isRoot() ? [...args, '--no-sandbox'] : args, { env, stdio: 'inherit' });
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => child.kill(signal));
  const [code] = (await once(child, 'exit')) as [number | null];
  return code ?? 1;
}
