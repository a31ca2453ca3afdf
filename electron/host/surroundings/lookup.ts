import { accessSync, constants, existsSync, statSync } from 'node:fs';
import { basename, delimiter, dirname, join, normalize } from 'node:path';
import { peekNames } from '../disk/peek';

export type LookUp = (name: string) => string | undefined;

/** Nothing when the candidate names a variable that is not set. */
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

function isProgram(path: string): boolean {
  // Nearly every candidate is absent, and this is the cheapest way to learn that.
  if (!existsSync(path)) return false;
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** Windows runs only files whose names end in one of PATHEXT's extensions. */
function spellings(path: string, lookUp: LookUp, platform: string): string[] {
  if (platform !== 'win32') return [path];
  const extensions = (lookUp('PATHEXT') || '.COM;.EXE;.BAT;.CMD').toLowerCase().split(';').filter(Boolean);
  return extensions.some((extension) => path.toLowerCase().endsWith(extension))
    ? [path]
    : extensions.map((extension) => path + extension);
}

export function findProgram(
  candidate: string,
  lookUp: LookUp,
  platform: string = process.platform,
): string | undefined {
  const program = expand(candidate, lookUp);
  if (program === undefined) return undefined;
  const folders = (lookUp('PATH') ?? '').split(delimiter).filter(Boolean);
  const paths = basename(program) === program ? folders.map((folder) => `${folder}/${program}`) : [program];
  const found = paths.flatMap((path) => spellings(path, lookUp, platform)).find(isProgram);
  return found && normalize(found);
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
