import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';

export function start(program: string, args: readonly string[], options: SpawnOptions) {
  // npm and the programs that it installs are batch files on Windows.
  const shell = process.platform === 'win32' && !program.endsWith('.exe');
  const child = spawn(program, args, { shell, ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const ended = Promise.all([once(child, 'exit'), text(child.stdout), text(child.stderr)]).then(
    ([[code], stdout, stderr]) => ({ code: code as number | null, stdout, stderr }),
  );
  return { child, ended };
}

/** Gives what it printed, and throws all of that if it fails. */
export async function run(program: string, args: readonly string[], options: SpawnOptions): Promise<string> {
  const { code, stdout, stderr } = await start(program, args, options).ended;
  if (code !== 0) throw new Error(`${program} ${args.join(' ')} exited with ${code}\n${stdout}${stderr}`);
  return stdout;
}
