import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { peekText } from '../disk/peek';
import type { Installation } from '../hermes/installation';

/** Where the Python that a virtual environment was made from keeps its packages, if it shares them. */
function sharedFolders(python: string, sitePackages: string): string[] {
  const settings = peekText(join(python, '..', '..', 'pyvenv.cfg')) ?? '';
  const programs = /^home *= *(.+)$/m.exec(settings)?.[1];
  if (!programs || !/^include-system-site-packages *= *true/im.test(settings)) return [];
  const library = basename(dirname(sitePackages));
  return [join(programs, library, 'site-packages'), join(programs, '..', 'lib', library, 'site-packages')];
}

/** Which modules Hermes could import, judged by its folders. Nothing when those are not found. */
export function findPackages(
  installation: Installation | undefined,
  names: readonly string[],
  lazyTarget: string | undefined,
): string[] | undefined {
  const { python, sitePackages } = installation ?? {};
  if (!python || !sitePackages) return undefined;
  const folders = [sitePackages, ...sharedFolders(python, sitePackages), ...(lazyTarget ? [lazyTarget] : [])];
  return names.filter((name) => folders.some((folder) => existsSync(join(folder, name))));
}
