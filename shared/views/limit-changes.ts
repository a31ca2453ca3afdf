import { labelOfKey } from '../catalog/labels';
import { limitKeysOf } from '../catalog/columns';
import { kindsDeciding, LIMIT_KINDS, limitUnder, widens, type LimitKind } from '../config/limit-kinds';
import { namesOnlyIn, type Versions } from '../config/limit-wording';
import { ALL_COLUMNS } from '../config/paths';
import { columnOfPerson, followedBy, peopleOn } from '../config/people';
import type { LimitChange, LimitEffect } from '../contract/views';
import { say, sentences } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { conditionsOn, hasGuests } from '../resolve/limits';
import { givenBy } from '../resolve/resolution';

/** How the limits of two configs differ. */

/** `nameOf` tells who has an id. What is stored has only the ids. */
export function worded(change: LimitChange, nameOf = (_id: string): string | undefined => undefined): LimitEffect {
  const { kind, from, areGuests } = change;
  const ids = change.after?.ids?.map((id) => (nameOf(id) === undefined ? id : `${nameOf(id)} (${id})`));
  const message = LIMIT_KINDS[kind].word(ids ? { after: { ids } } : change);
  const origin =
    from && say(from.includes('/') ? 'limit.people.from' : 'limit.people.from-owners', { column: labelOfKey(from) });
  const standing = areGuests === undefined ? undefined : say('limit.guests', { areGuests: String(areGuests) });
  return {
    ...change,
    message: sentences(message, origin || undefined, standing),
    // Whether moving people gives them more is otherwise told by the tools and the conditions beside it.
    widens: areGuests === false || (from === undefined && widens(kind, change)),
  };
}

function changeOf(kind: LimitKind, { before, after }: Versions): LimitChange[] {
  const isSame = !before === !after && namesOnlyIn(before, after).length + namesOnlyIn(after, before).length === 0;
  return isSame ? [] : [{ kind, ...(before && { before }), ...(after && { after }) }];
}

/** A limit that no active plugin enforces counts as absent. */
const inForce = ({ pluginActive, data }: ResolvedConfig, kind: LimitKind, key: string) =>
  pluginActive ? limitUnder(data, kind, key)?.lists : undefined;

function changesTools(before: ResolvedConfig, after: ResolvedConfig, key: string): boolean {
  const columns = key === ALL_COLUMNS ? after.platforms : [key];
  return columns.some((column) => givenBy(before.on(column)) !== givenBy(after.on(column)));
}

function changesUnder(before: ResolvedConfig, after: ResolvedConfig, key: string): LimitChange[] {
  return kindsDeciding('tools', 'condition')
    .flatMap((kind) => changeOf(kind, { before: inForce(before, kind, key), after: inForce(after, kind, key) }))
    .flatMap((change): LimitChange[] => {
      const { kind } = change;
      if (kind === 'lock' && !(change.before && change.after))
        return [change.after ? { kind, after: {} } : { kind, before: {} }];
      // The tools that are gained and lost tell more than the names that were written to bring that about.
      return LIMIT_KINDS[kind].decides === 'tools' && changesTools(before, after, key) ? [] : [change];
    });
}

/** The keys whose limits are told as a column's own. That a part has its platform's limits goes without saying. */
function keysToldOn(before: ResolvedConfig, after: ResolvedConfig, key: string): string[] {
  const column = after.column(key);
  if (!column.parent || column.ownList) return [...limitKeysOf(column), ALL_COLUMNS];
  const followed = followedBy(before.data, key) && followedBy(after.data, key);
  return followed ? [key, followed] : [key];
}

/** How all the conditions on one column differ from all those on another, or on the same one later. */
function conditionChanges(before: ResolvedConfig, from: string, after: ResolvedConfig, to: string): LimitChange[] {
  const on = (config: ResolvedConfig, key: string) => (config.pluginActive ? conditionsOn(config, config.on(key)) : {});
  const [old, now] = [on(before, from), on(after, to)];
  return kindsDeciding('condition').flatMap((kind) => changeOf(kind, { before: old[kind], after: now[kind] }));
}

const areGuestsIn = (config: ResolvedConfig, key: string): boolean =>
  config.pluginActive && hasGuests(config, config.on(key));

/** The changes to the limits that restrict a column, as far as its tools do not tell them. */
export function limitChangesOn(before: ResolvedConfig, after: ResolvedConfig, column: string): LimitChange[] {
  const changes = keysToldOn(before, after, column).flatMap((key) => changesUnder(before, after, key));
  // A list that gains or loses its lock swaps its conditions with those of everyone else, so only the outcome is told.
  if (followedBy(before.data, column) !== followedBy(after.data, column))
    return [...changes.filter(({ kind }) => kind === 'lock'), ...conditionChanges(before, column, after, column)];
  // Taking away a list of commands reads as allowing less, but as a column's last limit it was all that made guests.
  const endsGuests = changes.length > 0 && areGuestsIn(before, column) && !areGuestsIn(after, column);
  return changes.map((change) => (endsGuests && change.kind === 'commands' ? { ...change, areGuests: false } : change));
}

export const ownerChangesOn = (before: ResolvedConfig, after: ResolvedConfig, platform: string): LimitChange[] =>
  changeOf('owners', {
    before: limitUnder(before.data, 'owners', platform)?.lists,
    after: limitUnder(after.data, 'owners', platform)?.lists,
  });

/** People who were in one column and are now in another, where at least one of the two is a list of people. */
export interface PeopleMove {
  readonly from: string;
  readonly to: string;
  readonly ids: string[];
}

export function movesBetween(before: ResolvedConfig, after: ResolvedConfig): PeopleMove[] {
  const moves: PeopleMove[] = [];
  for (const platform of after.platforms) {
    const named = [before, after].flatMap(({ data }) => peopleOn(data, platform).flatMap(({ ids }) => ids));
    for (const id of new Set(named)) {
      const [from, to] = [columnOfPerson(before.data, platform, id), columnOfPerson(after.data, platform, id)];
      const same = moves.find((move) => move.from === from && move.to === to);
      if (same) same.ids.push(id);
      else if (from !== to) moves.push({ from, to, ids: [id] });
    }
  }
  return moves;
}

/** The move itself, and how the conditions of the new column differ from those of the old one. */
export function limitChangesOf(
  before: ResolvedConfig,
  after: ResolvedConfig,
  { from, to, ids }: PeopleMove,
): LimitChange[] {
  // The column of an owner is the platform itself, and an owner is no guest whatever its limits.
  const [was, is] = [from.includes('/') && areGuestsIn(before, from), to.includes('/') && areGuestsIn(after, to)];
  return [
    { kind: 'people', after: { ids }, from, ...(was !== is && { areGuests: is }) },
    ...conditionChanges(before, from, after, to),
  ];
}
