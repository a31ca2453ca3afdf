// One profile's settings on who is admitted, as Hermes' gateway gathers them from config.yaml and its environment.
import { hasRule } from '../catalog/catalog';
import { asText, getIn, isList, isMapping, isScalar, isTruthy, type Path, type Value } from '../config/data';
import { memoByIdentity } from '../memo';
import { exactValue } from '../config/yaml/exact';
import type { HomeSnapshot } from '../home/snapshot';
import { GATE_VARIABLE, NOTED_KEY } from '../host/gate-files';
import type { NotedValue } from '../host/running-gateway';
import { hasReference } from '../host/surroundings';
import { FILLED_VARIABLES, knownSetting } from './known-settings';

export { prefixOf } from './known-settings';

export interface Setting {
  /** A variable's name or a dotted path. */
  readonly name: string;
  /** Undefined if it is set, but to something that Toolboard may not or cannot read. */
  readonly value: Value | undefined;
  readonly file?: string;
  readonly line?: number;
  /** The setting's path in config.yaml, if it is there. */
  readonly path?: Path;
  /** The running gateway has this value, and no file does. */
  readonly isOnlyInGateway?: boolean;
}

/**
 * A home is read as its gateway would start now: the files, and besides them the variables that the running gateway
 * got from its service. With `asStarted` it is read as that gateway did start, which holds until it is restarted.
 */
export type GatewayHome = HomeSnapshot & { readonly asStarted?: boolean };

/** Undefined unless the plugin has left a note in the running gateway. */
export const asStarted = memoByIdentity(
  (snapshot: HomeSnapshot): GatewayHome | undefined => snapshot.facts.gateway.note && { ...snapshot, asStarted: true },
);

export const idsOf = memoByIdentity(({ value = '' }: Setting): ReadonlySet<string> => {
  const items = isList(value) ? value.map(asText) : asText(value).split(',');
  return new Set(items.map((item) => item.trim()).filter(Boolean));
});

/** The ids that some lists name. */
export const idsIn = (...lists: (Setting | undefined)[]): string[] =>
  [...new Set(lists.flatMap((list) => (list ? [...idsOf(list)] : [])))].filter((id) => id !== '*');

export const haveSameIds = (a: Setting, b: Setting): boolean =>
  idsOf(a).size === idsOf(b).size && [...idsOf(a)].every((id) => idsOf(b).has(id));

export const wordIn = (setting: Setting | undefined): string =>
  asText(setting?.value ?? '')
    .trim()
    .toLowerCase();

/** Unlike Hermes' other switches, the flags that admit everyone do not take `on`. */
export const isOn = (setting: Setting | undefined): boolean => ['true', '1', 'yes'].includes(wordIn(setting));

export const filled = (setting: Setting | undefined): Setting | undefined =>
  setting && (setting.value === undefined || isTruthy(setting.value)) ? setting : undefined;

/** Later releases read a text such as `["7", "8"]` as a list. */
function asReleaseReads({ saved }: HomeSnapshot, setting: Setting): Setting {
  const { value } = setting;
  const items = typeof value === 'string' && hasRule(saved.catalog, 'revisedAllowLists') && listInText(value);
  return items ? { ...setting, value: items } : setting;
}

const listInText = (text: string): string[] | undefined =>
  /^\s*\[.*\]\s*$/su.test(text) ? text.split(/[\s",[\]]+/u).filter(Boolean) : undefined;

/**
 * A setting as the running gateway has it. If a file has the same value, the file's setting is returned, so that it has
 * a line.
 */
function notedSetting(home: HomeSnapshot, name: string, value: NotedValue | undefined, written?: Setting) {
  if (value === undefined) return undefined;
  const noted = asReleaseReads(home, { name, value: value ?? undefined, isOnlyInGateway: true });
  return written && (value === null || haveSameIds(written, noted)) ? written : noted;
}

export function configSetting(home: GatewayHome, path: Path): Setting | undefined {
  const { saved, document, place, facts } = home;
  const [name, key = ''] = [path.join('.'), path.at(-1)];
  const value = getIn(saved.data, path) ?? undefined;
  if (value !== undefined && getIn(saved.overlay, path) !== undefined)
    return asReleaseReads(home, { name, value, path, file: facts.overlay?.path });
  const written =
    value === undefined
      ? undefined
      : asReleaseReads(home, {
          name,
          value: exactValue(document, path),
          path,
          file: place.configPath,
          line: document.lineOf(path),
        });
  const isNoted = home.asStarted && (NOTED_KEY.test(key) || GATE_VARIABLE.test(key));
  return isNoted ? notedSetting(home, name, facts.gateway.note?.settings[name], written) : written;
}

/** The first of these paths that has a value. */
const firstSetting = (home: GatewayHome, paths: readonly Path[]): Setting | undefined =>
  paths.reduce<Setting | undefined>((found, path) => found ?? configSetting(home, path), undefined);

/** A setting at the top level of config.yaml, or else under `gateway`. */
export const gatewaySetting = (home: GatewayHome, key: string): Setting | undefined =>
  firstSetting(home, [[key], ['gateway', key]]);

/** A variable of the home's `.env` files, or of the environment in which Toolboard runs. */
export function variableSetting(home: HomeSnapshot, name: string): Setting | undefined {
  const variable = home.surroundings.gateVariables?.[name];
  return variable && asReleaseReads(home, { name, value: variable.value, file: variable.file, line: variable.line });
}

/** The blocks that Hermes merges, the strongest first. */
export const mergedBlocks = (platform: string): Path[] => [
  ['gateway', platform],
  ['platforms', platform],
  ['gateway', 'platforms', platform],
];

function hasBlock({ saved, facts, asStarted: isAsStarted }: GatewayHome, path: Path): boolean {
  const noted = isAsStarted ? Object.keys(facts.gateway.note?.settings ?? {}) : [];
  return isMapping(getIn(saved.data, path)) || noted.some((name) => name.startsWith(`${path.join('.')}.`));
}

/** The one block of a platform whose own keys Hermes reads. In the others it reads only `extra`. */
export const firstBlock = (home: GatewayHome, platform: string): Path | undefined =>
  [[platform], ['gateway', 'platforms', platform], ['platforms', platform]].find((path) => hasBlock(home, path));

/** For Telegram, the first block's `extra` overrides every other place, except for these keys. */
const NOT_LAID_OVER = ['allow_from', 'allow_admin_from', 'dm_policy', 'group_policy', 'unauthorized_dm_behavior'];
/** For these two Telegram keys, the value directly in the block overrides even the block's `extra`. */
const BLOCK_WINS = ['guest_mode', 'ignored_threads'];

/** Where Hermes looks for a key of the `extra` that a platform's adapter gets, the strongest place first. */
export function extraPaths(home: GatewayHome, platform: string, key: string): Path[] {
  const block = firstBlock(home, platform);
  const merged = mergedBlocks(platform).map((path) => [...path, 'extra', key]);
  if (!block) return merged;
  const inBlock = knownSetting(platform, key)?.places.includes('block') ? [[...block, key]] : [];
  const inOwnExtra = [...block, 'extra', key];
  if (platform === 'telegram' && !NOT_LAID_OVER.includes(key))
    return [...(BLOCK_WINS.includes(key) ? inBlock : []), inOwnExtra, ...inBlock, ...merged];
  const yields = (key === 'host' || key === 'secret') && getIn(home.saved.data, inOwnExtra);
  return yields ? merged : [...inBlock, ...merged];
}

export const extraSetting = (home: GatewayHome, platform: string, key: string): Setting | undefined =>
  firstSetting(home, extraPaths(home, platform, key));

/** Where Hermes looks for the key that fills a variable while that is empty, the strongest place first. */
export function fillingPaths(home: GatewayHome, variable: string): Path[] {
  const { platform = '', key } = FILLED_VARIABLES.get(variable) ?? {};
  const block = key && firstBlock(home, platform);
  if (!key || !block) return [];
  const [inBlock, inOwnExtra] = [
    [...block, key],
    [...block, 'extra', key],
  ];
  const under = (...parent: Path) => [...parent, platform, 'extra', key];
  if (platform === 'discord') return [inBlock, under('platforms')];
  if (platform === 'dingtalk' && key === 'allowed_users')
    return [inBlock, inOwnExtra, under('gateway', 'platforms'), under('platforms')];
  if (platform === 'buzz') return [hasBlock(home, [...block, 'extra']) ? inOwnExtra : inBlock];
  return variable.startsWith('TELEGRAM_GROUP_') ? [inBlock, inOwnExtra] : [inBlock];
}

/** The key of config.yaml that stands in for a variable while that is empty. */
export function bridgedSetting(home: GatewayHome, name: string): Setting | undefined {
  if (name !== 'GATEWAY_ALLOW_ALL_USERS') return filled(firstSetting(home, fillingPaths(home, name)));
  return hasRule(home.saved.catalog, 'allowAllByKey') ? filled(gatewaySetting(home, 'allow_all_users')) : undefined;
}

/** Any plain value at the top of config.yaml becomes a variable. Only there does the gateway fill in `${NAME}`. */
function topLevelVariable(home: GatewayHome, name: string): Setting | undefined {
  const setting = configSetting(home, [name]);
  if (setting?.value === undefined || !isScalar(setting.value)) return undefined;
  const text = asText(setting.value);
  return { ...setting, value: hasReference(text) ? undefined : text };
}

/**
 * A variable of the gateway's environment. If the running gateway left a note, its environment counts instead of
 * Toolboard's.
 */
function environmentVariable(home: GatewayHome, name: string): Setting | undefined {
  const { note } = home.facts.gateway;
  const [set, topLevel] = [variableSetting(home, name), topLevelVariable(home, name)];
  if (!note) return set ?? topLevel;
  const inFile = set?.file === undefined ? undefined : set;
  const noted = notedSetting(home, name, note.variables[name], inFile ?? topLevel ?? bridgedSetting(home, name));
  if (home.asStarted) return noted ?? topLevel;
  // A variable that the gateway took from the top of config.yaml will have that file's value at the next start.
  const followsConfig = Object.hasOwn(note.settings, name) && topLevel?.value !== undefined;
  return filled(inFile) ?? (followsConfig ? topLevel : (noted ?? topLevel));
}

/** A variable of a gateway that is started in this home. */
export const processSetting = (home: GatewayHome, name: string): Setting | undefined =>
  filled(environmentVariable(home, name)) ?? bridgedSetting(home, name);
