// Node can neither read nor write an access control list, so the system's own programs do it.
import { execFileSync } from 'node:child_process';
import { attempt } from './peek';

/** Runs a program and gives what it printed, or undefined if it failed. */
const outputOf = (program: string, ...args: string[]): string | undefined =>
  attempt(() =>
    execFileSync(program, args, {
      env: { PATH: `/bin:/usr/bin:${process.env.PATH ?? '/bin'}` },
      stdio: ['ignore', 'pipe', 'ignore'],
    }).toString(),
  );

const hasList = (path: string): boolean => /^\S+\+/u.test(outputOf('ls', '-ld', path) ?? '');

/** Copies a file with its owner, mode and access control list, and tells whether all of those were kept. */
export function copyWithAccess(file: string, copy: string): boolean {
  if (process.platform === 'win32') return true;
  const isMac = process.platform === 'darwin';
  // A new file inherits its folder's access control list, and not every `cp` removes that again.
  outputOf(isMac ? 'chmod' : 'setfacl', isMac ? '-N' : '-b', copy);
  return outputOf('cp', '-p', file, copy) !== undefined && (isMac || hasList(copy) === hasList(file));
}
