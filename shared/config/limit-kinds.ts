import type { Message } from '../messages';
import { getIn, isMapping, isNameList, type Mapping, type Path } from './data';
import {
  listPerSection,
  listsPerColumn,
  listsPerPlatform,
  misshapenOnWayTo,
  type LimitLists,
  type LimitReader,
} from './limit-readers';
import { namesOf, namesOnlyIn, wordFolders, wordIds, wordLock, wordNames, type Versions } from './limit-wording';
import { memo, memoByIdentity } from '../memo';
import { LIST_SETTINGS, PATHS, PLUGIN_SETTINGS } from './paths';
import { namesAt } from './settings';

/** All that the plugin enforces is a list of limits. This file has the table of their kinds, and reads them. */

interface KindRow {
  readonly reader: LimitReader;
  /** The first version of the plugin that enforces it. */
  readonly since: string;
  /** Whether it decides which tools are offered, sets a condition on using them, or says who is in a column. */
  readonly decides: 'tools' | 'condition' | 'members';
  /**
   * What its names stand for. With `all-allowed` nothing else is allowed, so an empty entry is the strictest limit and
   * no entry is none. With `also-allowed` they add to what a guest has anyway, and with `restricted` they take away.
   */
  readonly names: 'all-allowed' | 'also-allowed' | 'restricted';
  readonly word: (change: Versions) => Message;
}

export const LIMIT_KINDS = {
  deny: {
    reader: listPerSection(['tools', PATHS.deniedTools], ['toolsets', PATHS.deniedToolsets]),
    since: '0.1.0',
    decides: 'tools',
    names: 'restricted',
    word: wordNames('limit.deny.more', 'limit.deny.fewer'),
  },
  /** The exceptions to a key's own `disabled_toolsets`. A plugin that is too old for them withholds them too. */
  keep: {
    reader: listPerSection(['tools', PATHS.keptTools]),
    since: '0.3.0',
    decides: 'tools',
    names: 'also-allowed',
    word: wordNames('limit.keep.more', 'limit.keep.fewer'),
  },
  lock: {
    reader: listPerSection(['tools', PATHS.allowedTools], ['toolsets', PATHS.allowedToolsets]),
    since: '0.2.0',
    decides: 'tools',
    names: 'all-allowed',
    word: wordLock,
  },
  commands: {
    reader: listPerSection(['commands', PATHS.allowedCommands]),
    since: '0.3.0',
    decides: 'condition',
    names: 'also-allowed',
    word: wordNames('limit.commands.more', 'limit.commands.fewer', (name) => `/${name}`),
  },
  folders: {
    reader: listsPerColumn(PATHS.folders, 'read', 'write'),
    since: '0.3.0',
    decides: 'condition',
    names: 'all-allowed',
    word: wordFolders,
  },
  approval: {
    reader: listPerSection(['tools', PATHS.needsApproval]),
    since: '0.3.0',
    decides: 'condition',
    names: 'restricted',
    word: wordNames('limit.approval.more', 'limit.approval.fewer'),
  },
  owners: {
    reader: listPerSection(['ids', PATHS.owners]),
    since: '0.2.0',
    decides: 'members',
    names: 'also-allowed',
    word: wordIds('part.owners.effect'),
  },
  people: {
    reader: listsPerPlatform(PATHS.people),
    since: '0.3.0',
    decides: 'members',
    names: 'also-allowed',
    word: wordIds('limit.people'),
  },
} as const satisfies Record<string, KindRow>;

export type LimitKind = keyof typeof LIMIT_KINDS;

export const ALL_KINDS = Object.keys(LIMIT_KINDS) as LimitKind[];
export const kindsDeciding = (...roles: KindRow['decides'][]): LimitKind[] =>
  ALL_KINDS.filter((kind) => roles.includes(LIMIT_KINDS[kind].decides));

/** The kinds that restrict a column, unlike those that say who is in it. */
const RESTRICTING = kindsDeciding('tools', 'condition');

/** The plugin's settings that restrict a column. Each has an entry for a column's key, or for `all`. */
export const LIMIT_SETTINGS: readonly Path[] = RESTRICTING.flatMap((kind) => LIMIT_KINDS[kind].reader.sections);
export const limitSettingsOf = (column: string): Path[] => LIMIT_SETTINGS.map((section) => [...section, column]);
/** All the settings with an entry for each platform, which no other platform reads. */
export const PLATFORM_SETTINGS: readonly Path[] = [...LIST_SETTINGS, ...LIMIT_SETTINGS];

export interface Limit {
  readonly kind: LimitKind;
  /** The key that it is written under: a column's, or `all`. */
  readonly column: string;
  readonly path: Path;
  /** A list that has the wrong shape reads as empty. */
  readonly lists: LimitLists;
}

function readLimit(data: Mapping, kind: LimitKind, column: string): Limit | undefined {
  const { reader, names, decides } = LIMIT_KINDS[kind];
  const path = reader.entriesOf(column).find((entry) => getIn(data, entry) !== undefined);
  if (!path) return undefined;
  const lists = Object.fromEntries(
    reader.listsOf(column).map(([name, at]) => [name, isNameList(getIn(data, at)) ? namesAt(data, at) : []]),
  );
  const isIdle = namesOf(lists).length === 0 && (names === 'restricted' || decides === 'members');
  return isIdle ? undefined : { kind, column, path, lists };
}

const NO_SETTINGS: Mapping = new Map();

/**
 * Remembers an answer about a column's limits for as long as the plugin's settings stay the same. Most edits leave
 * those settings alone, so the configs that the planner tries share these answers.
 */
function whileSameSettings<Answer>(read: (data: Mapping, column: string) => Answer): typeof read {
  const readers = new WeakMap<Mapping, (column: string) => Answer>();
  return (data, column) => {
    const settings = getIn(data, PLUGIN_SETTINGS) ?? NO_SETTINGS;
    if (!isMapping(settings)) return read(data, column);
    const reader = readers.get(settings) ?? memo((key: string) => read(data, key));
    readers.set(settings, reader);
    return reader(column);
  };
}

/** The limits that are written under one key, in the order of the table. */
export const limitsUnder = whileSameSettings((data, column): readonly Limit[] =>
  ALL_KINDS.flatMap((kind) => readLimit(data, kind, column) ?? []),
);

export const limitUnder = (data: Mapping, kind: LimitKind, column: string): Limit | undefined =>
  limitsUnder(data, column).find((limit) => limit.kind === kind);

/** Every key that has an entry of some kind, whether or not it is a column's. */
export const keysWithLimits = (data: Mapping): string[] => [
  ...new Set(ALL_KINDS.flatMap((kind) => LIMIT_KINDS[kind].reader.columnsIn(data))),
];

export const limitsIn = memoByIdentity((data: Mapping): readonly Limit[] =>
  keysWithLimits(data).flatMap((column) => limitsUnder(data, column)),
);

/** A setting of the wrong shape that bears on a column. While there is one, the plugin withholds every tool there. */
export const misshapenLimitAt = whileSameSettings((data, column): Path | undefined =>
  RESTRICTING.flatMap((kind) => LIMIT_KINDS[kind].reader.listsOf(column))
    .map(([, list]) => misshapenOnWayTo(data, list, PLUGIN_SETTINGS.length))
    .find(Boolean),
);

/** Whether a change to a limit allows anybody more than before. */
export function widens(kind: LimitKind, { before, after }: Versions): boolean {
  const { names } = LIMIT_KINDS[kind];
  if (names === 'restricted') return namesOnlyIn(before, after).length > 0;
  if (names === 'all-allowed' && !(before && after)) return before !== undefined;
  return namesOnlyIn(after, before).length > 0;
}
