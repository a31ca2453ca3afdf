// A limit for an id that can match nobody would look as if it held, so no plan may add one.
import { ownersOf } from '../config/settings';
import { isId, notAnId, type IdKind } from '../contract/ids';
import type { ResolvedConfig } from '../resolve/installation';
import type { Planned } from './goal';
import { refuse, type Refused } from './refusal';

export function refuseWrongIds(platform: string, kind: IdKind, ids: readonly string[]): Refused | undefined {
  const wrong = ids.find((id) => !isId(platform, kind, id));
  return wrong === undefined ? undefined : refuse('wrong-id', notAnId(platform, kind, wrong));
}

/** An owner who is already in the file does not stand in the way of naming another. */
export function refuseWrongOwners({ data }: ResolvedConfig, platform: string, ids: readonly string[]) {
  const added = ids.filter((id) => !ownersOf(data, platform).includes(id));
  return refuseWrongIds(platform, 'user', added);
}

/** Looks at the chats that get their first limit. One that Hermes lists is taken whatever its id. */
export function refuseWrongChats(before: ResolvedConfig, planned: Planned): Refused | undefined {
  if (planned.kind === 'refused') return undefined;
  const known = new Set(before.parts);
  return planned.config.parts
    .filter((key) => !known.has(key))
    .map(planned.config.column)
    .map(({ part, isUnlisted }) =>
      part?.kind === 'chat' && isUnlisted ? refuseWrongIds(part.platform, 'chat', [part.id ?? '']) : undefined,
    )
    .find(Boolean);
}
