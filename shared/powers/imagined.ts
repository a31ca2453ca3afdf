// The ways in that a platform would have if it were set up and open to anyone. They need no credentials.
import { readPartKey, tellsPeopleApart } from '../catalog/parts';
import { peopleOn, type PeopleList } from '../config/people';
import { ownersOf } from '../config/settings';
import type { ChatKind } from '../gates/audience';
import { adminsOf, commandsFor } from '../gates/commands';
import { gatewaysOf, type ReadProfile } from '../gates/gateways';
import { ANY_CHAT, STRANGER } from '../gates/lists';
import { otherAdmins } from '../gates/senders';
import { step } from '../gates/verdict';
import type { WayIn } from '../gates/way';
import { say } from '../messages';
import { fittingParts } from '../resolve/fitting';
import { configIn, type DraftedProfiles } from './drafted-profiles';

/**
 * `key` is a platform's or a part's. A platform's single chats need no ways of their own, since a chat's limits only
 * take tools away.
 */
export function imaginedWays(draftedProfiles: DraftedProfiles, profile: ReadProfile, key: string): WayIn[] {
  const config = configIn(draftedProfiles, profile);
  const part = readPartKey(key);
  const platform = part?.platform ?? key;
  const common = {
    platform,
    profile,
    via: profile,
    who: 'anyone',
    steps: [step('info', say('way.imagined'))],
  } as const;
  if (!tellsPeopleApart(platform)) {
    const runs = config.columns.filter(({ parent }) => parent?.key === key).map((run) => run.key);
    return [key, ...runs].map((column) => ({
      ...common,
      kind: 'service',
      column,
      id: readPartKey(column)?.id,
      commands: { kind: 'none' },
    }));
  }

  const launch = gatewaysOf(draftedProfiles.profiles).get(profile.name)?.launch ?? profile;
  const chat = part?.kind === 'chat' ? part.id : undefined;
  const isGroup = part?.kind === 'groups' || config.column(key).parent?.part?.kind === 'groups';
  const scopes: ChatKind[] = isGroup ? ['groups'] : ['dm', 'groups'];
  const wayFor = (chats: ChatKind, user: string, list?: PeopleList): WayIn => {
    const caller = { platform, chatType: chats === 'dm' ? 'dm' : 'group', chat: chat ?? ANY_CHAT, user };
    return {
      ...common,
      kind: chat ? 'chat' : 'platform',
      column: list?.key ?? fittingParts(config, caller).at(-1) ?? platform,
      caller,
      chats,
      senders: list ? 'people' : ownersOf(config.data, platform).length > 0 ? 'others' : undefined,
      list: list?.name,
      id: chat,
      ...(list && { who: 'listed', people: list.ids.length }),
      commands: commandsFor(launch.snapshot, platform, chats, list ? { who: 'listed', people: list.ids } : common),
    };
  };
  function adminsWay(chats: ChatKind): WayIn[] {
    const admins = otherAdmins(adminsOf(launch.snapshot, platform, chats), config, platform);
    return admins.slice(0, 1).map((admin) => ({
      ...wayFor(chats, admin),
      senders: 'admins',
      who: 'listed',
      people: admins.length,
      commands: { kind: 'all' },
    }));
  }
  const lists = peopleOn(config.data, platform).filter(
    (list) => part?.kind !== 'others' && (part?.kind !== 'people' || list.key === key),
  );
  return scopes.flatMap((chats) => [
    ...(part?.kind === 'people' ? [] : [wayFor(chats, STRANGER), ...adminsWay(chats)]),
    ...lists.flatMap((list) => list.ids.slice(0, 1).map((member) => wayFor(chats, member, list))),
  ]);
}
