import { FILE_TOOLS } from '../catalog/guests';
import { labelOfKey } from '../catalog/labels';
import { sameValue } from '../config/data';
import { kindsDeciding, limitsIn, limitUnder, type Limit } from '../config/limit-kinds';
import { namesOf } from '../config/limit-wording';
import { peopleOn } from '../config/people';
import { ownersOf } from '../config/settings';
import type { Note } from '../contract/views';
import { folderWarnings } from '../explain/folder-warnings';
import { enforcementOn } from '../home/enforcement';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences } from '../messages';
import { holderOf } from '../plan/conditions';
import type { Plan } from '../plan/plan';
import { differ } from '../plan/write';
import { riskOf } from '../powers/folders';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { foldersOn, limitsOn } from '../resolve/limits';
import { commandNamedIn } from '../resolve/named-commands';
import { pastFolders } from '../resolve/past-folders';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { gapMessage } from '../views/gaps';
import { quiet, warning } from '../views/notes';

/** What the review says about folders, approval, chat commands and lists of people, besides the change itself. */

const writtenLimits = ({ before, after }: Plan): Limit[] =>
  limitsIn(after.data).filter(({ column, path }) => after.isColumn(column) && differ(before, after, path));

function everythingPast(config: ResolvedConfig, column: string): ToolSet {
  const { programs, unchecked } = pastFolders(config, config.on(column));
  return programs | unchecked;
}

/**
 * Warns of the tools that can get past a column's folders: all of them if the folders change, and otherwise only those
 * that come on.
 */
function pastFolderNotes({ before, after }: Plan): Note[] {
  const folders = (config: ResolvedConfig, column: string) => JSON.stringify(foldersOn(config, config.on(column)));
  return distinctColumns(before, after).flatMap((column) => {
    const { parent } = after.column(column);
    const known = folders(before, column) === folders(after, column) ? everythingPast(before, column) : NONE;
    const toldAbove = parent && !limitUnder(after.data, 'folders', column) ? everythingPast(after, parent.key) : NONE;
    return folderWarnings(after, column, ~known & ~toldAbove).flatMap(({ message, action }) =>
      warning(true, message, action),
    );
  });
}

function folderNotes(snapshot: HomeSnapshot, config: ResolvedConfig, limit: Limit): Note[] {
  const resolution = config.on(limit.column);
  const column = holderOf(config, limit);
  const above = limitsOn(config, resolution, 'folders').filter((other) => !sameValue(other.path, limit.path));
  // A local column gets no warning about risky folders, since whoever sits at this machine has those files anyway.
  const folders = resolution.column.writers === 'user' ? [] : namesOf(limit.lists);
  return [
    ...folders.flatMap((folder) => {
      const risk = riskOf(snapshot, folder);
      return risk && risk !== 'unknown'
        ? warning(true, sentences(say('folders.risky', { column }), say('path.risky-folder', { folder, risk })))
        : [];
    }),
    ...quiet(
      !overlaps(resolution.chosen, config.inventory.setOf(FILE_TOOLS)),
      say('folders.no-file-tools', { column }),
    ),
    ...above.flatMap((other) => quiet(true, say('folders.both', { column, other: holderOf(config, other) }))),
  ];
}

function approvalNotes(config: ResolvedConfig, limits: readonly Limit[]): Note[] {
  const platforms = new Set(limits.map(({ column }) => config.column(column).platform));
  return [...platforms].flatMap((key) => {
    const values = { platform: labelOfKey(key), key, isChat: 'true' };
    const hasOwners = ownersOf(config.data, key).length > 0;
    return hasOwners ? quiet(true, say('approval.how', values)) : warning(true, say('approval.no-owners', values));
  });
}

const unknownCommandNotes = ({ data }: ResolvedConfig, { lists }: Limit): Note[] =>
  (lists.commands ?? []).flatMap((name) =>
    warning(commandNamedIn(data, name).verdict === 'unknown', say('commands.unknown', { name, meant: 'none' })),
  );

function missingListNotes(config: ResolvedConfig, limits: readonly Limit[]): Note[] {
  return [...new Set(limits.map(({ column }) => column))].flatMap((key) => {
    const { part, platform } = config.column(key);
    const isMissing = part?.kind === 'people' && !peopleOn(config.data, platform).some((list) => list.key === key);
    return warning(
      isMissing,
      say('people.no-list', { name: part?.id ?? '', platform: labelOfKey(platform), key: platform }),
    );
  });
}

/** `snapshot` is the home as it is once the save has updated the plugin. */
export function conditionNotes(snapshot: HomeSnapshot, plan: Plan): Note[] {
  const { after } = plan;
  const written = writtenLimits(plan);
  const ofKind = (kind: Limit['kind']) => written.filter((limit) => limit.kind === kind);
  const unenforced = kindsDeciding('condition')
    .flatMap(ofKind)
    .flatMap((limit) => {
      const { gap } = enforcementOn(snapshot, after, limit.column, limit.kind);
      const task = say('limit.unenforced', { kind: limit.kind, column: holderOf(after, limit) });
      return gap ? warning(true, sentences(task, gapMessage(snapshot, gap))) : [];
    });
  return [
    ...unenforced,
    ...missingListNotes(after, written),
    ...pastFolderNotes(plan),
    ...ofKind('folders').flatMap((limit) => folderNotes(snapshot, after, limit)),
    ...ofKind('commands').flatMap((limit) => unknownCommandNotes(after, limit)),
    ...approvalNotes(after, ofKind('approval')),
  ];
}
