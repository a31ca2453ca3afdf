// The start-up hook stops a gateway that starts on a broken config, if the last good settings held any limit. Its code
// is the plugin's `runtime/startup_hook.py`. A running plugin keeps the same files up to date, in
// `runtime/hook_files.py`.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { Outcome } from '../../../shared/host/host';
import { makeFolder } from '../disk/ownership';
import { peekText } from '../disk/peek';
import { removeTree } from '../disk/remove-tree';
import { replaceFile } from '../disk/replace-file';
import { causeOf, fail } from '../faults';
import { profilesBeside, type Location } from '../locate';
import { CODE_FOLDER_MODE, hookFiles, hookFolder, pluginFolder } from './files';

/** This file exists for as long as a home's last good settings hold any limit. */
const noteIn = (home: string): string => join(hookFolder(home), 'has-limits');

/** The files to write in one home, by path, and the paths to remove. */
interface Changes {
  readonly writes: readonly (readonly [path: string, text: string])[];
  readonly removals: readonly string[];
}

/** The hook of the plugin that is installed in `owner`, to be put in `home`. A plugin before 0.3.0 has none. */
const hookOf = (owner: string, home: string) =>
  hookFiles(pluginFolder(owner)).map(([name, text]) => [join(hookFolder(home), name), text] as const);

function changesFor(location: Location, home: string, hasLimits: boolean): Changes {
  const { root = home } = location;
  const own = hookOf(home, home);
  const needsNote = hasLimits && own.length > 0;
  // The default profile's gateway may serve other profiles too, and runs only its own hooks.
  const othersHaveLimits = profilesBeside(location).some(
    ({ home: other = home }) => other !== home && other !== root && existsSync(noteIn(other)),
  );
  const needsHook = (each: string) =>
    hookOf(each, each).length > 0 || (each === root && (needsNote || othersHaveLimits));
  const rootsOwn = hookOf(root, root);
  const forRoot = rootsOwn.length > 0 ? rootsOwn : hookOf(home, root);
  return {
    writes: needsNote ? [...own, ...forRoot, [noteIn(home), '']] : own,
    removals: [
      ...(needsNote ? [] : [noteIn(home)]),
      ...[home, root].filter((each) => !needsHook(each)).map(hookFolder),
    ],
  };
}

/** Puts the hook where the installed plugin needs it, with its note, and takes it away where no plugin does. */
export async function updateHook(location: Location, hasLimits: boolean): Promise<Outcome> {
  const { home } = location;
  if (home === undefined) return { kind: 'done' };
  const { writes, removals } = changesFor(location, home, hasLimits);
  try {
    for (const [path, text] of writes) {
      if (peekText(path) === text) continue;
      makeFolder(dirname(path), CODE_FOLDER_MODE);
      const result = await replaceFile(path, text);
      if (typeof result === 'object') return fail('host.hookNotUpdated', { path, cause: result.cause });
    }
    for (const path of removals) removeTree(path);
    return { kind: 'done' };
  } catch (error) {
    return fail('host.hookNotUpdated', { path: hookFolder(home), cause: causeOf(error) });
  }
}
