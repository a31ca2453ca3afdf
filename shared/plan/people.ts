import { labelOfKey } from '../catalog/labels';
import { othersKey, tellsPeopleApart } from '../catalog/parts';
import { LIMIT_KINDS, limitSettingsOf } from '../config/limit-kinds';
import { ownersPath } from '../config/paths';
import { peopleOn } from '../config/people';
import { isOwner, ownersOf } from '../config/settings';
import { isListName } from '../contract/ids';
import type { IntentOf } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { goalOf, plannedAsIs, type Planned } from './goal';
import { writeLimit } from './limit-edits';
import { managedAmong, refuse, type Refused } from './refusal';
import { write, writeNames } from './write';
import { refuseWrongIds, refuseWrongOwners } from './wrong-ids';

/** Who is who on a chat platform: its owners, its lists of people, and everyone else. A person is in one of these. */

const distinctIds = (ids: readonly string[]): string[] => [...new Set(ids.map((id) => id.trim()).filter(Boolean))];

const refuseNoPeople = (column: string): Refused =>
  refuse('no-people', say('part.no-people', { platform: labelOfKey(column) }));

const needsOwners = (platform: string): Refused =>
  refuse('no-owners', say('part.needs-owners', { platform: labelOfKey(platform), key: platform }));

/** Without an owner, a limit that is meant for everyone else would hold for the user too. */
export function refuseOwnerless(config: ResolvedConfig, planned: Planned): Refused | undefined {
  if (planned.kind === 'refused') return undefined;
  const { parts, column, data } = planned.config;
  const ownerless = parts
    .map(column)
    .find(
      ({ key, part, platform }) =>
        part?.kind === 'others' && !config.parts.includes(key) && ownersOf(data, platform).length === 0,
    );
  return ownerless && needsOwners(ownerless.platform);
}

/** Takes people out of every list of a platform but `kept`. A list that is left empty stays, with its limits. */
function withoutPeople(config: ResolvedConfig, platform: string, ids: readonly string[], kept?: string) {
  const lists = peopleOn(config.data, platform).filter(
    (list) => list.key !== kept && list.ids.some((id) => ids.includes(id)),
  );
  const paths = lists.map(({ path }) => path);
  const rest = (list: (typeof lists)[number]) => list.ids.filter((id) => !ids.includes(id));
  return managedAmong(config, paths) ?? lists.reduce((next, list) => writeNames(next, list.path, rest(list)), config);
}

export function planOwners(config: ResolvedConfig, { column, ids }: IntentOf<'owners'>): Planned {
  if (config.column(column).parent || !tellsPeopleApart(column)) return refuseNoPeople(column);
  const owners = distinctIds(ids);
  if (owners.length === 0 && config.parts.includes(othersKey(column))) return needsOwners(column);
  const refusal = refuseWrongOwners(config, column, owners) ?? managedAmong(config, [ownersPath(column)]);
  const unlisted = refusal ?? withoutPeople(config, column, owners);
  if ('kind' in unlisted) return unlisted;
  return { kind: 'planned', config: writeLimit(unlisted, 'owners', column, { ids: owners }), goal: goalOf(config) };
}

function removeList(config: ResolvedConfig, column: string): Planned {
  const paths = [...LIMIT_KINDS.people.reader.entriesOf(column), ...limitSettingsOf(column)];
  const removed = paths.reduce((next, path) => write(next, path, undefined), config);
  return managedAmong(config, paths) ?? plannedAsIs(config, removed);
}

export function planPeople(config: ResolvedConfig, { column, ids }: IntentOf<'people'>): Planned {
  const { part, platform } = config.column(column);
  if (part?.kind !== 'people') return refuseNoPeople(column);
  const people = distinctIds(ids);
  if (people.length === 0) return removeList(config, column);

  const list = peopleOn(config.data, platform).find(({ key }) => key === column);
  const name = part.id ?? '';
  if (!list && !isListName(name)) return refuse('bad-name', say('people.bad-name', { name }));
  const added = people.filter((id) => !list?.ids.includes(id));
  const owner = added.find((id) => isOwner(config.data, platform, id));
  if (owner !== undefined)
    return refuse('is-owner', say('people.is-owner', { id: owner, platform: labelOfKey(platform) }));
  const refusal =
    refuseWrongIds(platform, 'user', added) ?? managedAmong(config, LIMIT_KINDS.people.reader.entriesOf(column));
  const unlisted = refusal ?? withoutPeople(config, platform, people, column);
  return 'kind' in unlisted ? unlisted : plannedAsIs(config, writeLimit(unlisted, 'people', column, { ids: people }));
}
