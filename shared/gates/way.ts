import { labelOfKey } from '../catalog/labels';
import type { AccessEntry, AdmissionReason, Who } from '../contract/access';
import type { Profile } from '../home/profiles';
import { RECORDS } from '../host/records';
import { say, type Message } from '../messages';
import type { PartCaller } from '../resolve/fitting';
import type { Route } from './routes';

/** Which chat commands the senders of a way in may run. */
export type Commands =
  | { readonly kind: 'none' | 'all' }
  /** The senders are no admins, so they may run only the commands in `open`. */
  | { readonly kind: 'admins'; readonly open: readonly string[] };

export interface WayIn {
  readonly kind: AccessEntry['kind'];
  /** Empty for a profile or file that cannot be read. */
  readonly platform: string;
  /** The profile that answers the messages, and so gives the tools. */
  readonly profile: Profile;
  /** The profile whose bot admits the senders. */
  readonly via: Profile;
  /** The key of the narrowest column of `profile` that covers this way in. */
  readonly column: string;
  /** A typical sender of a chat, by which the limits that fit this way in are found. */
  readonly caller?: PartCaller;
  /** Set if direct messages and groups differ, and so are separate ways in. */
  readonly chats?: 'dm' | 'groups';
  /** Set where the config tells the platform's people apart. `admins` are those whom Hermes lets send every command. */
  readonly senders?: 'owners' | 'people' | 'admins' | 'others';
  /** The name of the list, where `senders` is `people`. */
  readonly list?: string;
  /** Everyone who comes this way counts as an owner of the platform. */
  readonly onlyOwners?: boolean;
  readonly route?: Route;
  /** A job's id, a webhook route's name, a chat's id or an unreadable file. */
  readonly id?: string;
  /** The name that people know that job, route or chat by. */
  readonly name?: string;
  /** The platform on which a job was made. */
  readonly madeOn?: string;
  readonly who: Who;
  /** How many people are `listed`, if the files name them all. */
  readonly people?: number;
  /**
   * What those who come this way can do whatever their tools are: run a cron job's `script`, or act as the `owner`,
   * who can change the config and its keys.
   */
  readonly bypass?: 'script' | 'owner';
  readonly commands: Commands;
  readonly steps: readonly AdmissionReason[];
}

export const recordFile = ({ place }: Profile, record: keyof typeof RECORDS): string =>
  `${place.home}/${RECORDS[record].file}`;

export const keyOf = ({ via, kind, platform, route, id, chats, senders, list }: WayIn): string =>
  JSON.stringify([via.name, kind, platform, route?.index, id, chats, senders, list]);

/** Whether a key that `keyOf` gave is that of a way which this profile admits. */
export const isKeyVia = (key: string, { name }: Profile): boolean => key.startsWith(`[${JSON.stringify(name)},`);

/** As in "Telegram: groups, everyone else". */
export function titleOf({ kind, platform, profile, id, name = id, chats, senders, list }: WayIn): Message {
  if (kind === 'unreadable') return say('way.title.unreadable', { file: id?.split(/[\\/]/u).at(-1) ?? profile.name });
  const parts = [
    name,
    chats && say(`way.title.${chats}`),
    senders === 'people' ? list : senders && say(`way.title.${senders}`),
  ];
  return parts
    .flatMap((part) => part || [])
    .reduce<Message>(
      (title, part, at) => say(at === 0 ? 'way.title.part' : 'way.title.further', { title, part }),
      labelOfKey(platform),
    );
}
