import { sameValue } from '../config/data';
import { kindsDeciding, LIMIT_KINDS, limitUnder, type LimitKind } from '../config/limit-kinds';
import type { LimitLists } from '../config/limit-readers';
import { namesOf } from '../config/limit-wording';
import type { ResolvedConfig } from '../resolve/installation';
import { conditionsOn } from '../resolve/limits';
import { write, writeNames } from './write';

const asMapping = (lists: LimitLists = {}) => new Map(Object.entries(lists));

/** Replaces one limit of a column, or removes it when given `undefined`. A limit that is already so is not touched. */
export function writeLimit(
  config: ResolvedConfig,
  kind: LimitKind,
  column: string,
  lists: LimitLists | undefined,
): ResolvedConfig {
  const { reader, names } = LIMIT_KINDS[kind];
  if (!lists || (names !== 'all-allowed' && namesOf(lists).length === 0))
    return reader.entriesOf(column).reduce((next, path) => write(next, path, undefined), config);
  const now = limitUnder(config.data, kind, column)?.lists;
  if (now && sameValue(asMapping(now), asMapping(lists))) return config;
  return reader.listsOf(column).reduce((next, [list, path]) => writeNames(next, path, lists[list] ?? []), config);
}

/** Writes the conditions of another key into a column's own, so that they still hold once that key no longer does. */
export function adoptConditions(config: ResolvedConfig, column: string, from: string): ResolvedConfig {
  const both = conditionsOn(config, { limitKeys: [column, from] });
  return kindsDeciding('condition').reduce((next, kind) => writeLimit(next, kind, column, both[kind]), config);
}
