/** The parts of a platform, by the keys under which the plugin's settings name them. */

export type PartKind = 'groups' | 'people' | 'others' | 'chat' | 'job' | 'route';

export interface Part {
  readonly platform: string;
  readonly kind: PartKind;
  /** The name of a list of people, or the id of a chat, a job or a route. It may hold a slash. */
  readonly id?: string;
}

/** Nobody writes to these from a chat. */
const WITHOUT_CHATS = new Map<string, readonly PartKind[]>([
  ...['cli', 'tui', 'desktop', 'acp', 'api_server'].map((key): [string, PartKind[]] => [key, []]),
  ['cron', ['job']],
  ['webhook', ['route']],
]);

export const partKindsOf = (platform: string): readonly PartKind[] =>
  WITHOUT_CHATS.get(platform) ?? ['groups', 'people', 'others', 'chat'];

export const partKey = ({ platform, kind, id }: Part): string =>
  id === undefined ? `${platform}/${kind}` : `${platform}/${kind}/${id}`;

/** The platform of any column: `telegram` for both `telegram` and `telegram/groups`. */
export function platformOf(key: string): string {
  const slash = key.indexOf('/');
  return slash < 0 ? key : key.slice(0, slash);
}

/** Undefined for a platform's key, which has no slash, and for a part that its platform cannot have. */
export function readPartKey(key: string): Part | undefined {
  const [platform = '', word, ...rest] = key.split('/');
  const kind = partKindsOf(platform).find((each) => each === word);
  const id = rest.join('/');
  if (kind === 'groups' || kind === 'others') return rest.length === 0 ? { platform, kind } : undefined;
  return kind && id ? { platform, kind, id } : undefined;
}

/** The key of everyone on a platform who is neither an owner nor in a list of people. */
export const othersKey = (platform: string): string => partKey({ platform, kind: 'others' });

/** Only a chat platform knows who wrote, so only there can be owners and lists of people. */
export const tellsPeopleApart = (platform: string): boolean => partKindsOf(platform).includes('people');

/** Where a call comes from. A field that is absent is not known. */
export interface CallOrigin {
  readonly platform: string;
  readonly chatType?: string;
  readonly chat?: string;
  readonly thread?: string;
  readonly parentChat?: string;
  readonly user?: string;
  readonly route?: string;
}

/** Who made a cron job, and in which chat. */
export interface Maker extends CallOrigin {
  /** False where the plugin has no note of the job, and only Hermes' own record names the person. */
  readonly isNoted: boolean;
}
