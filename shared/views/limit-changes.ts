import { labelOfKey } from '../catalog/labels';
import { limitKeysOf } from '../catalog/columns';
import { TOOLS_WITH_PATHS } from '../catalog/guests';
import { othersKey, platformOf } from '../catalog/parts';
import { kindsDeciding, LIMIT_KINDS, limitUnder, widens, type LimitKind } from '../config/limit-kinds';
import { namesOnlyIn, type Versions } from '../config/limit-wording';
import { ALL_COLUMNS } from '../config/paths';
import { columnOfPerson, followedBy, peopleOn } from '../config/people';
import { ownersOf } from '../config/settings';
import type { Effect, LimitChange, LimitEffect } from '../contract/views';
import { say, sentences } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { conditionsOn, hasGuests, toolsNamedForApproval } from '../resolve/limits';
import { givenBy } from '../resolve/resolution';
import { overlaps } from '../resolve/tool-set';

/** How the limits of two configs differ. */

/** Adds the sentence that says what changed. `people` labels those whom the change names, by default with their ids. */
export function worded(change: LimitChange, people = change.after?.ids): LimitEffect {
  const { kind, from, areGuests } = change;
  const message = LIMIT_KINDS[kind].word(people ? { after: { ids: people } } : change);
  const origin =
    from && say(from.includes('/') ? 'limit.people.from' : 'limit.people.from-owners', { column: labelOfKey(from) });
  const standing = areGuests === undefined ? undefined : say('limit.guests', { areGuests: String(areGuests) });
  return {
    ...change,
    ...(people && { people }),
    message: sentences(message, origin || undefined, standing),
    // A move of people widens by itself only if they stop being guests. Any other gain shows in the tools and
    // conditions of the same effect.
    widens: areGuests === false || (from === undefined && widens(kind, change)),
  };
}

/** Shows each person as "Ana (41100001)" where `nameOf` knows a name. What is stored keeps only the ids. */
export function withNames<Holder extends { readonly effects: readonly Effect[] }>(
  holder: Holder,
  nameOf: (platform: string, id: string) => string | undefined,
): Holder {
  const effects = holder.effects.map((effect) => {
    const platform = platformOf(effect.columns[0] ?? '');
    const labelOf = (id: string) => (nameOf(platform, id) ? `${nameOf(platform, id)} (${id})` : id);
    return {
      ...effect,
      limits: effect.limits.map((each) => (each.people ? worded(each, each.after?.ids?.map(labelOf)) : each)),
    };
  });
  return { ...holder, effects };
}

function changeOf(kind: LimitKind, { before, after }: Versions): LimitChange[] {
  const isSame = !before === !after && namesOnlyIn(before, after).length + namesOnlyIn(after, before).length === 0;
  return isSame ? [] : [{ kind, ...(before && { before }), ...(after && { after }) }];
}

/** The lists of a limit, or undefined if the plugin is not active, since nothing then enforces it. */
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
      // A change of a denial or a lock is left out if it changes ticks. The gained and lost tools say more than the
      // names that were written.
      return LIMIT_KINDS[kind].decides === 'tools' && changesTools(before, after, key) ? [] : [change];
    });
}

/** The keys whose limits are reported under this column. A part does not repeat the limits of its platform. */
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
  // A list of people that gains or loses its lock stops or starts following "Everyone else". Only the net change of its
  // conditions is reported.
  if (followedBy(before.data, column) !== followedBy(after.data, column))
    return [...changes.filter(({ kind }) => kind === 'lock'), ...conditionChanges(before, column, after, column)];
  // Removing `allowed_commands` looks like allowing less. But if it was the column's last limit, its callers stop being
  // guests, which allows more.
  const endsGuests = changes.length > 0 && areGuestsIn(before, column) && !areGuestsIn(after, column);
  return changes.map((change) => (endsGuests && change.kind === 'commands' ? { ...change, areGuests: false } : change));
}

export const ownerChangesOn = (before: ResolvedConfig, after: ResolvedConfig, platform: string): LimitChange[] =>
  changeOf('owners', {
    before: limitUnder(before.data, 'owners', platform)?.lists,
    after: limitUnder(after.data, 'owners', platform)?.lists,
  });

/** People who were in one column and are now in another: the owners, a list of people, or everyone else. */
export interface PeopleMove {
  readonly from: string;
  readonly to: string;
  readonly ids: string[];
}

export function movesBetween(before: ResolvedConfig, after: ResolvedConfig): PeopleMove[] {
  const moves: PeopleMove[] = [];
  for (const platform of after.platforms) {
    // Where everyone else had no limits of their own, or has none now, that column's own effect tells what changes.
    const ownersHaveMore = [before, after].every(({ parts }) => parts.includes(othersKey(platform)));
    const named = [before, after].flatMap(({ data }) => [
      ...peopleOn(data, platform).flatMap(({ ids }) => ids),
      ...(ownersHaveMore ? ownersOf(data, platform) : []),
    ]);
    for (const id of new Set(named)) {
      const [from, to] = [columnOfPerson(before.data, platform, id), columnOfPerson(after.data, platform, id)];
      const same = moves.find((move) => move.from === from && move.to === to);
      if (same) same.ids.push(id);
      else if (from !== to) moves.push({ from, to, ids: [id] });
    }
  }
  return moves;
}

/**
 * Guests who lose a tool by moving also lose the conditions on it. Those are left out, because "no longer asks you"
 * would read as if they could now use the tool freely.
 */
function stillMattering(change: LimitChange, config: ResolvedConfig, column: string): LimitChange[] {
  const { kind, before, after } = change;
  const { chosen } = config.on(column);
  if (kind === 'folders') return after || overlaps(chosen, config.inventory.setOf(TOOLS_WITH_PATHS)) ? [change] : [];
  if (kind !== 'approval') return [change];
  const tools = (before?.tools ?? []).filter(
    (name) => after?.tools?.includes(name) || overlaps(chosen, toolsNamedForApproval(config, name)),
  );
  return changeOf(kind, { before: tools.length > 0 ? { tools } : undefined, after });
}

/**
 * The limit changes for people who move to another column: the move itself, and how the new column's conditions differ
 * from the old one's.
 */
export function limitChangesOf(
  before: ResolvedConfig,
  after: ResolvedConfig,
  { from, to, ids }: PeopleMove,
): LimitChange[] {
  // The column of an owner is the platform itself, and an owner is no guest whatever its limits.
  const [was, is] = [from.includes('/') && areGuestsIn(before, from), to.includes('/') && areGuestsIn(after, to)];
  return [
    { kind: 'people', after: { ids }, from, ...(was !== is && { areGuests: is }) },
    ...conditionChanges(before, from, after, to).flatMap((change) => (is ? stillMattering(change, after, to) : change)),
  ];
}
