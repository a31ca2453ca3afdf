import { isAbsolute, relative, sep } from 'node:path';

/** The names that lead from `parent` down to `path`, or undefined if `path` is not below `parent`. */
function namesBelow(parent: string, path: string): string[] | undefined {
  const way = relative(parent, path);
  const names = way.split(sep);
  return way === '' || names[0] === '..' || isAbsolute(way) ? undefined : names;
}

/**
 * How a folder from the system's dialog is written in config.yaml: as `~/Recipes` if it lies in the user's folder. A
 * config outside the user's folder gets the full path, because its Hermes may run under an account with another `~`.
 */
export function writtenFolder(folder: string, configPath: string, userFolder: string): string {
  const names = namesBelow(userFolder, folder);
  return names && namesBelow(userFolder, configPath) ? ['~', ...names].join('/') : folder;
}
