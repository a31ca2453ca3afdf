import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { namesIn } from './lookup';
import { readSmallFile } from './small-file';

function sitePackagesOf(prefix: string): string[] {
  const lib = join(prefix, 'lib');
  const versioned = namesIn(lib)
    .filter((name) => name.startsWith('python'))
    .map((name) => join(lib, name));
  return [...versioned, join(prefix, 'Lib')].map((folder) => join(folder, 'site-packages')).filter(existsSync);
}

/** The Python that a virtual environment was made from, if it shares that one's packages. */
function sharedPrefixes(environment: string): string[] {
  const read = readSmallFile(join(environment, 'pyvenv.cfg'));
  const text = read && 'text' in read ? read.text : '';
  const programs = /^home *= *(.+)$/m.exec(text)?.[1];
  return programs && /^include-system-site-packages *= *true/im.test(text) ? [programs, dirname(programs)] : [];
}

/** Which modules this Python could import, judged by its folders. Nothing when those are not found. */
export function findPackages(
  python: string,
  names: readonly string[],
  lazyTarget: string | undefined,
): string[] | undefined {
  const environment = dirname(dirname(python));
  const folders = [environment, ...sharedPrefixes(environment)].flatMap(sitePackagesOf);
  if (folders.length === 0) return undefined;
  if (lazyTarget) folders.push(lazyTarget);
  return names.filter((name) =>
    folders.some((folder) => existsSync(join(folder, name)) || existsSync(join(folder, `${name}.py`))),
  );
}
