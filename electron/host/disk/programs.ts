// Finds programs on PATH. The `which` package will not do: on Windows it searches the working folder first, and misses
// the aliases of Store apps.
import { accessSync, constants, lstatSync } from 'node:fs';
import { basename, delimiter, extname, isAbsolute, join } from 'node:path';
import { attempt, isFolder, peekStats } from './peek';

const WINDOWS_ENDINGS = '.COM;.EXE;.BAT;.CMD';

const isExecutable = (file: string) =>
  peekStats(file)?.isFile() && attempt(() => (accessSync(file, constants.X_OK), true));

function windowsPrograms(file: string, pathExt: string): string[] {
  const endings = pathExt.toLowerCase().split(';').filter(Boolean);
  const files = endings.includes(extname(file).toLowerCase()) ? [file] : endings.map((ending) => file + ending);
  // A Store alias, such as `python.exe`, is a link that runs although `stat` fails on it.
  return files.filter((each) => attempt(() => lstatSync(each, { throwIfNoEntry: false })) && !isFolder(each));
}

/** The programs that a name or a path stands for, in the order of PATH. Relative folders in PATH are skipped. */
export function programsNamed(name: string, path = '', pathExt?: string): string[] {
  const folders = path.split(delimiter).map((folder) => folder.replace(/^"(.*)"$/, '$1'));
  const files = basename(name) === name ? folders.filter(isAbsolute).map((folder) => join(folder, name)) : [join(name)];
  return process.platform === 'win32'
    ? files.flatMap((file) => windowsPrograms(file, pathExt || WINDOWS_ENDINGS))
    : files.filter(isExecutable);
}
