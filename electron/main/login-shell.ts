import { spawn } from 'node:child_process';
import { userInfo } from 'node:os';
import { delimiter } from 'node:path';
import { createInterface } from 'node:readline';

const LIMIT_MS = 10_000;
const END = 'end of the variables';

/**
 * The lines that `env` prints in a login shell. It reads only up to an end mark, because a background job from the
 * user's shell files would keep the output open. The `shell-env` package would wait for that job.
 */
async function loginVariables(env: NodeJS.ProcessEnv, limitMs: number): Promise<string[]> {
  // The shell is interactive because installers write to .zshrc and .bashrc, and detached so that it cannot take over a
  // terminal.
  const script = `echo; /usr/bin/env; echo ${END}`;
  const shell = spawn(env.SHELL || userInfo().shell || '/bin/sh', ['-i', '-l', '-c', script], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: limitMs,
    killSignal: 'SIGKILL',
  });
  // A shell that cannot start prints nothing, and so changes nothing.
  shell.on('error', () => undefined);
  const lines: string[] = [];
  for await (const line of createInterface({ input: shell.stdout, signal: AbortSignal.timeout(limitMs) })) {
    if (line === END) break;
    lines.push(line);
  }
  shell.stdout.destroy();
  return lines;
}

/**
 * A file manager starts the app without what the user's shell files set. This takes from a login
 * shell the two variables that lead to Hermes and its programs, and nothing else.
 */
export async function adoptLoginShell(env: NodeJS.ProcessEnv, limitMs = LIMIT_MS): Promise<void> {
  const lines = await loginVariables(env, limitMs);
  const valueOf = (name: string) => lines.findLast((line) => line.startsWith(`${name}=`))?.slice(name.length + 1);

  const folders = [valueOf('PATH'), env.PATH].flatMap((path) => (path ? path.split(delimiter) : []));
  env.PATH = [...new Set(folders)].join(delimiter);
  const home = valueOf('HERMES_HOME');
  if (home) env.HERMES_HOME ||= home;
}
