// Node can neither read nor write an access control list, so the system's own programs do it.
import { execFileSync } from 'node:child_process';
import { attempt } from './peek';

/** Nothing if it fails. */
const outputOf = (program: string, ...args: string[]): string | undefined =>
  attempt(() =>
    execFileSync(program, args, {
      env: { PATH: `/bin:/usr/bin:${process.env.PATH ?? '/bin'}` },
      stdio: ['ignore', 'pipe', 'ignore'],
    }).toString(),
  );

const hasList = (path: string): boolean => /^\S+\+/u.test(outputOf('ls', '-ld', path) ?? '');

/** Makes `copy` a copy of the file that exactly the same people may use, and tells whether that worked. */
export function copyWithAccess(file: string, copy: string): boolean {
  if (process.platform === 'win32') return true;
  const isMac = process.platform === 'darwin';
  // A new file inherits its folder's list, and not every `cp` takes that off again.
  outputOf(isMac ? 'chmod' : 'setfacl', isMac ? '-N' : '-b', copy);
  return outputOf('cp', '-p', file, copy) !== undefined && (isMac || hasList(copy) === hasList(file));
}
