import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { peekText } from '../disk/peek';
import type { Installation } from '../hermes/installation';

/** The package folders of the base Python, if Hermes' virtual environment is set to share them. */
function sharedFolders(python: string, sitePackages: string): string[] {
  const settings = peekText(join(python, '..', '..', 'pyvenv.cfg')) ?? '';
  const programs = /^home *= *(.+)$/m.exec(settings)?.[1];
  if (!programs || !/^include-system-site-packages *= *true/im.test(settings)) return [];
  const library = basename(dirname(sitePackages));
  return [join(programs, library, 'site-packages'), join(programs, '..', 'lib', library, 'site-packages')];
}

/**
 * Which of these modules Hermes could import, judged by its package folders. Undefined if those folders are not found.
 */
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
