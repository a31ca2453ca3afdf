// One profile's gate settings, as Hermes' gateway gathers them from config.yaml and the environment.
import { asText, getIn, isList, isMapping, isScalar, isTruthy, mappingAt, type Path, type Value } from '../config/data';
import { memoByIdentity } from '../config/memo';
import { exactValue } from '../config/yaml/exact';
import type { HomeSnapshot } from '../home/snapshot';

export interface Setting {
  /** A variable's name or a dotted path. */
  readonly name: string;
  /** Undefined if the Host withheld it. */
  readonly value: Value | undefined;
  readonly file?: string;
  readonly line?: number;
  /** Where config.yaml has it. */
  readonly path?: Path;
}

export function configSetting({ saved, document, place, facts }: HomeSnapshot, path: Path): Setting | undefined {
  const value = getIn(saved.data, path);
  if (value === undefined || value === null) return undefined;
  const isManaged = getIn(saved.overlay, path) !== undefined;
  const name = path.join('.');
  if (isManaged) return { name, value, path, file: facts.overlay?.path };
  return { name, value: exactValue(document, path), path, file: place.configPath, line: document.lineOf(path) };
}

/** The first of these paths that has a value. */
const firstSetting = (snapshot: HomeSnapshot, paths: readonly Path[]): Setting | undefined =>
  paths.reduce<Setting | undefined>((found, path) => found ?? configSetting(snapshot, path), undefined);

/** At the top level, or else under `gateway`. */
export const gatewaySetting = (snapshot: HomeSnapshot, key: string): Setting | undefined =>
  firstSetting(snapshot, [[key], ['gateway', key]]);

export function variableSetting({ surroundings }: HomeSnapshot, name: string): Setting | undefined {
  const variable = surroundings.gateVariables?.[name];
  return variable && { name, value: variable.value, file: variable.file, line: variable.line };
}

export const idsOf = memoByIdentity(({ value = '' }: Setting): ReadonlySet<string> => {
  const items = isList(value) ? value.map(asText) : asText(value).split(',');
  return new Set(items.map((item) => item.trim()).filter(Boolean));
});

/** The ids that some lists name. */
export const idsIn = (...lists: (Setting | undefined)[]): string[] =>
  [...new Set(lists.flatMap((list) => (list ? [...idsOf(list)] : [])))].filter((id) => id !== '*');

export const wordIn = (setting: Setting | undefined): string =>
  asText(setting?.value ?? '')
    .trim()
    .toLowerCase();

/** Unlike Hermes' other switches, these do not take `on`. */
export const isOn = (setting: Setting | undefined): boolean => ['true', '1', 'yes'].includes(wordIn(setting));

export const filled = (setting: Setting | undefined): Setting | undefined =>
  setting && (setting.value === undefined || isTruthy(setting.value)) ? setting : undefined;

export const prefixOf = (platform: string): string => (platform === 'qqbot' ? 'QQ' : platform.toUpperCase());

/** The blocks that Hermes merges, the strongest first. */
export const mergedBlocks = (platform: string): Path[] => [
  ['gateway', platform],
  ['platforms', platform],
  ['gateway', 'platforms', platform],
];

/** The one block whose own keys Hermes reads. */
export const firstBlock = ({ saved }: HomeSnapshot, platform: string): Path | undefined =>
  [[platform], ['gateway', 'platforms', platform], ['platforms', platform]].find((path) =>
    isMapping(getIn(saved.data, path)),
  );

const COPIED = [
  'allow_from',
  'group_allow_from',
  'dm_policy',
  'group_policy',
  'allow_admin_from',
  'group_allow_admin_from',
  'user_allowed_commands',
  'group_user_allowed_commands',
  'unauthorized_dm_behavior',
];
const ALSO_COPIED = new Map([
  ['telegram', ['allowed_chats', 'group_allowed_chats', 'allowed_topics', 'ignored_threads', 'guest_mode']],
  ['discord', ['allowed_roles', 'allow_all_users', 'allowed_channels', 'ignored_channels']],
  ['webhook', ['host', 'secret']],
  ['api_server', ['host']],
]);

const NOT_LAID_OVER = ['allow_from', 'allow_admin_from', 'dm_policy', 'group_policy', 'unauthorized_dm_behavior'];

/** A key of the `extra` that the platform's adapter gets. */
export function extraSetting(snapshot: HomeSnapshot, platform: string, key: string): Setting | undefined {
  const block = firstBlock(snapshot, platform);
  const isCopied = COPIED.includes(key) || ALSO_COPIED.get(platform)?.includes(key);
  const copied = block && isCopied ? [[...block, key]] : [];
  const merged = mergedBlocks(platform).map((path) => [...path, 'extra', key]);
  // Telegram's adapter lays most of the first block's own `extra` over all the rest.
  if (block && platform === 'telegram' && !NOT_LAID_OVER.includes(key)) {
    const own = [...block, 'extra', key];
    return firstSetting(snapshot, [
      ...(['guest_mode', 'ignored_threads'].includes(key) ? copied : []),
      own,
      ...copied,
      ...merged,
    ]);
  }
  const yields = (key === 'host' || key === 'secret') && block && getIn(snapshot.saved.data, [...block, 'extra', key]);
  return firstSetting(snapshot, yields ? merged : [...copied, ...merged]);
}

/** The variables that a key of the first block fills while they are empty. */
const BRIDGED = new Map([
  ['TELEGRAM_ALLOWED_USERS', 'allow_from'],
  ['TELEGRAM_GROUP_ALLOWED_USERS', 'group_allow_from'],
  ['TELEGRAM_GROUP_ALLOWED_CHATS', 'group_allowed_chats'],
  ['TELEGRAM_ALLOW_BOTS', 'allow_bots'],
  ['DISCORD_ALLOWED_USERS', 'allow_from'],
  ['DISCORD_ALLOWED_ROLES', 'allowed_roles'],
  ['DISCORD_ALLOW_ALL_USERS', 'allow_all_users'],
  ['WHATSAPP_ALLOWED_USERS', 'allow_from'],
  ['WHATSAPP_DM_POLICY', 'dm_policy'],
  ['MATRIX_ALLOWED_USERS', 'allowed_users'],
  ['MATRIX_ALLOWED_ROOMS', 'allowed_rooms'],
  ['DINGTALK_ALLOWED_USERS', 'allowed_users'],
  ['DINGTALK_ALLOWED_CHATS', 'allowed_chats'],
  ['SLACK_ALLOW_BOTS', 'allow_bots'],
  ['SLACK_DISABLE_DMS', 'disable_dms'],
  ['SLACK_ALLOWED_CHANNELS', 'allowed_channels'],
  ['FEISHU_ALLOW_BOTS', 'allow_bots'],
  ['MATTERMOST_ALLOWED_CHANNELS', 'allowed_channels'],
]);

export function bridgedSetting(snapshot: HomeSnapshot, name: string): Setting | undefined {
  const key = BRIDGED.get(name);
  const platform = name.replace(/_.*/u, '').toLowerCase();
  const block = key && firstBlock(snapshot, platform);
  if (!key || !block) return undefined;
  const paths = [[...block, key]];
  if (platform === 'discord') paths.push(['platforms', platform, 'extra', key]);
  if (name.startsWith('TELEGRAM_GROUP_')) paths.push([...block, 'extra', key]);
  return filled(firstSetting(snapshot, paths));
}

/** A variable of a gateway that was started in this home. Any top-level scalar stands in for one that is not set. */
export function processSetting(snapshot: HomeSnapshot, name: string): Setting | undefined {
  const top = mappingAt(snapshot.saved.data, []).get(name);
  const scalar = top !== undefined && isScalar(top) ? configSetting(snapshot, [name]) : undefined;
  const set = variableSetting(snapshot, name) ?? (scalar && { ...scalar, value: asText(scalar.value ?? '') });
  return filled(set) ?? bridgedSetting(snapshot, name);
}
