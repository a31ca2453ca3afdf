import { othersKey, partKey, readPartKey } from '../catalog/parts';
import { mappingAt, type Mapping, type Path } from './data';
import { limitUnder } from './limit-kinds';
import { memo, memoByIdentity } from '../memo';
import { PATHS } from './paths';
import { idsAt, isOwner, listsUser } from './settings';

/** A named list of a platform's users, such as `family`. It is a part, with limits of its own. */
export interface PeopleList {
  /** The key of its column, such as `telegram/people/family`. */
  readonly key: string;
  readonly name: string;
  readonly path: Path;
  readonly ids: readonly string[];
}

/** Each of hundreds of people is looked up for every preview, so the lists are read once for each `people` setting. */
const listsIn = memoByIdentity((people: Mapping) =>
  memo((platform: string): readonly PeopleList[] =>
    [...mappingAt(people, [platform]).keys()].map((name) => ({
      key: partKey({ platform, kind: 'people', id: name }),
      name,
      path: [...PATHS.people, platform, name],
      ids: idsAt(people, [platform, name]),
    })),
  ),
);

export const peopleOn = (data: Mapping, platform: string): readonly PeopleList[] =>
  listsIn(mappingAt(data, PATHS.people))(platform);

/** The keys of the lists that name a user. Toolboard keeps that to one, but a file edited by hand may have more. */
export const listsNaming = (data: Mapping, platform: string, user: string): string[] =>
  peopleOn(data, platform).flatMap(({ key, path }) => (listsUser(data, path, user) ? key : []));

/** The column that a user's direct messages are in: their list, the platform itself for an owner, or everyone else. */
export const columnOfPerson = (data: Mapping, platform: string, user: string): string =>
  listsNaming(data, platform, user)[0] ?? (isOwner(data, platform, user) ? platform : othersKey(platform));

/**
 * A list of people with no lock of its own has the limits of everyone else too, so that naming someone gives them
 * nothing. For such a list this is the key of everyone else, and for any other column undefined.
 */
export function followedBy(data: Mapping, key: string): string | undefined {
  const part = key.includes('/people/') ? readPartKey(key) : undefined;
  return part?.kind === 'people' && !limitUnder(data, 'lock', key) ? othersKey(part.platform) : undefined;
}
