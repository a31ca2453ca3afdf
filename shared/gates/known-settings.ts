// The gateway's settings on who is admitted, and where Hermes 0.20 reads each. The gates look settings up by this
// table, and the findings name what is written anywhere else.
import { memo } from '../memo';

/** A list of `users`, `admins`, `roles`, `chats` or `commands`; a `flag`; a `policy`; or anything `other`. */
export type Holds = 'users' | 'admins' | 'roles' | 'chats' | 'commands' | 'flag' | 'policy' | 'other';

/**
 * Where a setting is read:
 * - `extra`: under the platform's `extra`, as in `platforms.line.extra.allowed_groups`;
 * - `block`: there, and also directly in the platform's first block, as in `telegram.allow_from`;
 * - `variable`: in the environment;
 * - `fills`: there, and the key in the first block fills the variable while that is empty.
 */
type Place = 'extra' | 'block' | 'variable' | 'fills';

export interface KnownSetting {
  /** Its key in config.yaml, which Hermes reads only if `places` say so. */
  readonly key: string;
  /** What follows the platform's prefix in its variable's name. */
  readonly suffix: string;
  readonly holds: Holds;
  readonly places: readonly Place[];
}

const row = (key: string, holds: Holds, places: readonly Place[], suffix = key.toUpperCase()): KnownSetting => ({
  key,
  suffix,
  holds,
  places,
});

/** The settings that every chat platform has. A platform's own row for the same key replaces one of these. */
const ON_EVERY_PLATFORM = [
  row('allowed_users', 'users', ['variable']),
  row('allow_all_users', 'flag', ['variable']),
  row('allow_from', 'users', ['block']),
  row('group_allow_from', 'users', ['block']),
  row('group_allowed_chats', 'chats', ['extra']),
  row('allow_admin_from', 'admins', ['block']),
  row('group_allow_admin_from', 'admins', ['block']),
  row('user_allowed_commands', 'commands', ['block']),
  row('group_user_allowed_commands', 'commands', ['block']),
  row('unauthorized_dm_behavior', 'other', ['block']),
  // Where a platform has no policies, this only decides whether strangers are offered a pairing code.
  row('dm_policy', 'other', ['block']),
];

const policies = (variable?: Place) =>
  ['dm_policy', 'group_policy'].map((key) => row(key, 'policy', variable ? ['block', variable] : ['block']));

const groupChats = (suffix?: string) =>
  row('group_allow_from', 'chats', suffix ? ['block', 'variable'] : ['block'], suffix);

const BY_PLATFORM = new Map<string, readonly KnownSetting[]>(
  Object.entries({
    telegram: [
      row('allow_from', 'users', ['block', 'fills'], 'ALLOWED_USERS'),
      row('group_allow_from', 'users', ['block', 'fills'], 'GROUP_ALLOWED_USERS'),
      row('group_allowed_chats', 'chats', ['block', 'fills'], 'GROUP_ALLOWED_CHATS'),
      row('allowed_chats', 'chats', ['block', 'variable']),
      row('allowed_topics', 'chats', ['block', 'variable']),
      row('ignored_threads', 'chats', ['block', 'variable']),
      row('guest_mode', 'flag', ['block', 'variable']),
      row('allow_bots', 'other', ['fills']),
    ],
    discord: [
      row('allow_from', 'users', ['block', 'fills'], 'ALLOWED_USERS'),
      row('allowed_users', 'users', ['extra', 'variable']),
      row('allowed_roles', 'roles', ['block', 'fills']),
      row('allow_all_users', 'flag', ['block', 'fills']),
      row('allowed_channels', 'chats', ['block', 'variable']),
      row('ignored_channels', 'chats', ['block', 'variable']),
      row('allow_bots', 'other', ['variable']),
    ],
    slack: [
      row('allowed_channels', 'chats', ['extra', 'fills']),
      row('ignored_channels', 'chats', ['extra', 'fills']),
      row('disable_dms', 'flag', ['extra', 'fills']),
      row('allow_bots', 'other', ['extra', 'fills']),
    ],
    mattermost: [row('allowed_channels', 'chats', ['extra', 'fills'])],
    matrix: [
      row('allowed_users', 'users', ['fills']),
      row('allowed_rooms', 'chats', ['extra', 'fills']),
      row('ignore_user_patterns', 'other', ['fills']),
    ],
    dingtalk: [row('allowed_users', 'users', ['extra', 'fills']), row('allowed_chats', 'chats', ['extra', 'fills'])],
    feishu: [
      row('group_policy', 'policy', ['variable']),
      row('default_group_policy', 'policy', ['extra']),
      row('group_rules', 'other', ['extra']),
      row('admins', 'users', ['extra']),
      row('allow_bots', 'other', ['fills']),
    ],
    line: [
      row('allowed_users', 'users', ['extra', 'variable']),
      row('allowed_groups', 'chats', ['extra', 'variable']),
      row('allowed_rooms', 'chats', ['extra', 'variable']),
      row('allow_all_users', 'flag', ['extra', 'variable']),
    ],
    signal: [row('group_allowed_users', 'chats', ['variable'])],
    simplex: [row('group_allowed', 'chats', ['extra', 'variable'])],
    irc: [row('allowed_users', 'users', ['extra', 'variable'])],
    buzz: [row('allowed_users', 'users', ['extra', 'fills']), row('allow_all_users', 'flag', ['fills'])],
    email: [row('require_authenticated_sender', 'other', ['extra'])],
    whatsapp: [...policies('fills'), row('allow_from', 'users', ['block', 'fills'], 'ALLOWED_USERS'), groupChats()],
    whatsapp_cloud: [
      ...policies('variable'),
      row('allow_from', 'users', ['block', 'variable']),
      groupChats('GROUP_ALLOW_FROM'),
    ],
    wecom: [...policies('variable'), groupChats(), row('groups', 'other', ['extra'])],
    weixin: [...policies('variable'), groupChats('GROUP_ALLOWED_USERS')],
    qqbot: [...policies(), groupChats('GROUP_ALLOWED_USERS')],
    yuanbao: [
      ...policies('variable'),
      row('dm_allow_from', 'users', ['extra', 'variable']),
      groupChats('GROUP_ALLOW_FROM'),
    ],
    webhook: [row('host', 'other', ['block']), row('secret', 'other', ['block']), row('routes', 'other', ['extra'])],
    api_server: [row('host', 'other', ['block', 'variable'])],
  }),
);

/** The platforms that admit whoever holds their secret, and to which no list of people applies. */
export const WITHOUT_PEOPLE = ['webhook', 'api_server', 'homeassistant', 'a2a', 'msgraph_webhook', 'raft', 'relay'];

export const knownSettingsOf = memo((platform: string): readonly KnownSetting[] => {
  const own = BY_PLATFORM.get(platform) ?? [];
  const shared = WITHOUT_PEOPLE.includes(platform) ? [] : ON_EVERY_PLATFORM;
  return [...own, ...shared.filter(({ key }) => !own.some((each) => each.key === key))];
});

export const knownSetting = (platform: string, key: string): KnownSetting | undefined =>
  knownSettingsOf(platform).find((each) => each.key === key);

export const prefixOf = (platform: string): string => (platform === 'qqbot' ? 'QQ' : platform.toUpperCase());

/** The name of a setting's variable, or undefined if Hermes reads none for it. */
export const variableOf = (platform: string, { suffix, places }: KnownSetting): string | undefined =>
  places.includes('variable') || places.includes('fills') ? `${prefixOf(platform)}_${suffix}` : undefined;

export const isReadInExtra = ({ places }: KnownSetting): boolean =>
  places.includes('extra') || places.includes('block');

/** By variable, the key that fills it while it is empty. */
export const FILLED_VARIABLES: ReadonlyMap<string, { readonly platform: string; readonly key: string }> = new Map(
  [...BY_PLATFORM].flatMap(([platform, settings]) =>
    settings
      .filter(({ places }) => places.includes('fills'))
      .map(({ key, suffix }) => [`${prefixOf(platform)}_${suffix}`, { platform, key }] as const),
  ),
);
