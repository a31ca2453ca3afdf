import { existsSync } from 'node:fs';
import { basename, dirname, join, normalize } from 'node:path';
import { peekNames } from '../disk/peek';
import { programsNamed } from '../disk/programs';

type LookUp = (name: string) => string | undefined;

/** Fills in the variables of a candidate path. Gives undefined if one of them is not set. */
function expand(candidate: string, lookUp: LookUp): string | undefined {
  let complete = true;
  const valueOf = (name: string) => {
    const value = lookUp(name)?.trim() ?? '';
    complete &&= value !== '';
    return value;
  };
  const path = candidate
    .replace(/\$\{(\w+)\}/g, (_, name: string) => valueOf(name))
    .replace(/^~(?=[\\/])/, () => valueOf(process.platform === 'win32' ? 'USERPROFILE' : 'HOME'));
  return complete ? path : undefined;
}

export function findProgram(candidate: string, lookUp: LookUp): string | undefined {
  const program = expand(candidate, lookUp);
  return program === undefined ? undefined : programsNamed(program, lookUp('PATH'), lookUp('PATHEXT'))[0];
}

export function findFile(candidate: string, lookUp: LookUp): string | undefined {
  const path = expand(candidate, lookUp);
  if (path === undefined) return undefined;
  if (!candidate.endsWith('*')) return existsSync(path) ? normalize(path) : undefined;
  const prefix = basename(path).slice(0, -1);
  const folder = dirname(path);
  const name = existsSync(folder) ? peekNames(folder).find((entry) => entry.startsWith(prefix)) : undefined;
  return name && join(folder, name);
}
