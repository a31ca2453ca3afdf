import { spawn } from 'node:child_process';
import { userInfo } from 'node:os';
import { delimiter } from 'node:path';
import { text } from 'node:stream/consumers';

/**
 * A file manager starts the app without what the user's shell files set. This takes from a login
 * shell the two variables that lead to Hermes and its programs, and nothing else.
 */
export async function adoptLoginShell(env: NodeJS.ProcessEnv): Promise<void> {
  // Interactive, as installers write to .zshrc and .bashrc; detached, so that it cannot take over a terminal.
  const shell = spawn(env.SHELL || userInfo().shell || '/bin/sh', ['-i', '-l', '-c', 'echo; /usr/bin/env'], {
    env,
    detached: true,
    stdio: ['ignore', 'pipe', 'ignore'],
    timeout: 10_000,
    killSignal: 'SIGKILL',
  });
  // A shell that cannot start prints nothing, and so changes nothing.
  shell.on('error', () => undefined);
  const lines = (await text(shell.stdout)).split('\n');
  const valueOf = (name: string) => lines.findLast((line) => line.startsWith(`${name}=`))?.slice(name.length + 1);

  const folders = [env.PATH, valueOf('PATH')].flatMap((path) => (path ? path.split(delimiter) : []));
  env.PATH = [...new Set(folders)].join(delimiter);
  const home = valueOf('HERMES_HOME');
  if (home) env.HERMES_HOME ||= home;
}
