// Settings of the gateway that Hermes does not read: not at all, not on that platform, or not in that place.
import { RULES } from '../../../capabilities/platform-rules';
import { enabledInConfig } from '../../../capabilities/platforms';
import { hasRule } from '../../../catalog/catalog';
import { getIn, isTruthy, mappingAt, sameValue, type Path } from '../../../config/data';
import { FEISHU_POLICIES } from '../../../gates/adapters/feishu';
import type { Bot } from '../../../gates/gateways';
import {
  isReadInExtra,
  knownSetting,
  knownSettingsOf,
  prefixOf,
  variableOf,
  type KnownSetting,
} from '../../../gates/known-settings';
import { hasPolicies, POLICY_WORDS, policyList, policyOf } from '../../../gates/policies';
import {
  configSetting,
  extraPaths,
  filled,
  fillingPaths,
  firstBlock,
  haveSameIds,
  isOn,
  processSetting,
  wordIn,
  type Setting,
} from '../../../gates/settings';
import type { HomeSnapshot } from '../../../home/snapshot';
import { GATE_VARIABLE, NOTED_KEY } from '../../../host/gate-files';
import { NO } from '../../../host/surroundings';
import { say, sentences, type Message } from '../../../messages';
import { blocksOf, configuredPlatforms, type Fault } from './fault';

/** Where Hermes reads a known setting, in a sentence. */
function whereItBelongs(snapshot: HomeSnapshot, platform: string, known: KnownSetting): Message {
  const { key, places } = known;
  const block = (firstBlock(snapshot, platform) ?? [platform]).join('.');
  const isInBlock = places.includes('block') || places.includes('fills');
  if (isInBlock) return say('finding.gateway.use-key', { name: `${block}.${key}` });
  const variable = variableOf(platform, known);
  return variable
    ? say('finding.gateway.use-variable', { name: variable })
    : say('finding.gateway.use-key', { name: `platforms.${platform}.extra.${key}` });
}

const codeFor = (name: string) =>
  /allow(?:ed_[a-z]+|_from)$/iu.test(name) ? 'allow-list-ignored' : 'gateway-setting-ignored';

const ignored = (setting: Setting, advice?: Message): Fault => ({
  code: codeFor(setting.name),
  setting,
  message: sentences(say('finding.gateway.ignored', { setting: setting.name }), advice),
});

/** On a platform without policies, these words describe what Hermes does anyway. */
const isHarmlessPolicy = (setting: Setting): boolean => ['allowlist', 'pairing'].includes(wordIn(setting));

function pathsRead(snapshot: HomeSnapshot, platform: string, known: KnownSetting): Path[] {
  const variable = known.places.includes('fills') && variableOf(platform, known);
  const isRevised = known.key === 'allowed_users' && hasRule(snapshot.saved.catalog, 'revisedAllowLists');
  return [
    ...(isReadInExtra(known) || isRevised ? extraPaths(snapshot, platform, known.key) : []),
    ...(variable ? fillingPaths(snapshot, variable) : []),
  ];
}

function faultOfKey(snapshot: HomeSnapshot, platform: string, setting: Setting, path: Path): Fault | undefined {
  const key = path.at(-1) ?? '';
  const known = knownSetting(platform, key);
  if (key.endsWith('_policy') && known?.holds !== 'policy')
    return isHarmlessPolicy(setting) ? undefined : ignored(setting, say('finding.gateway.no-policies'));
  if (!known) return NOTED_KEY.test(key) ? ignored(setting, say('finding.gateway.not-here', { platform })) : undefined;

  const read = pathsRead(snapshot, platform, known);
  const variable = variableOf(platform, known);
  const [strongest] = read.flatMap((each) => configSetting(snapshot, each) ?? []);
  const inForce = [strongest, variable ? processSetting(snapshot, variable) : undefined];
  if (read.some((each) => sameValue(each, path))) return undefined;
  // A misplaced setting with the same ids as the one in force misleads nobody.
  if (inForce.some((other) => other && known.holds !== 'other' && haveSameIds(other, setting))) return undefined;
  return ignored(setting, whereItBelongs(snapshot, platform, known));
}

const isSaying = (setting: Setting | undefined): setting is Setting =>
  isTruthy(setting?.value) && !NO.includes(wordIn(setting)) && wordIn(setting) !== 'none';

function* ignoredKeys(snapshot: HomeSnapshot): Iterable<Fault> {
  const { data } = snapshot.saved;
  for (const platform of configuredPlatforms(snapshot)) {
    for (const section of blocksOf(platform).flatMap((block) => [block, [...block, 'extra']])) {
      for (const key of mappingAt(data, section).keys()) {
        const setting = configSetting(snapshot, [...section, key]);
        const fault = isSaying(setting) && faultOfKey(snapshot, platform, setting, [...section, key]);
        if (fault) yield fault;
      }
    }
    const token = configSetting(snapshot, [platform, 'token']);
    const name = RULES[platform]?.token;
    if (isSaying(token) && name && !snapshot.surroundings.variables[name]?.minLength)
      yield ignored(token, say('finding.gateway.use-variable', { name }));
  }
}

/**
 * Finds keys at the top level or under `gateway` that are meant for all platforms. Only a variable can apply to all.
 */
function* ignoredSharedKeys(snapshot: HomeSnapshot): Iterable<Fault> {
  const isAllowAllRead = hasRule(snapshot.saved.catalog, 'allowAllByKey');
  for (const section of [[], ['gateway'], ['platforms']]) {
    for (const key of mappingAt(snapshot.saved.data, section).keys()) {
      const setting = NOTED_KEY.test(key) ? configSetting(snapshot, [...section, key]) : undefined;
      if (!isSaying(setting) || (key === 'allow_all_users' && isAllowAllRead && section[0] !== 'platforms')) continue;
      const isAboutUsers = ['allow_all_users', 'allowed_users', 'allow_from'].includes(key);
      const name = key === 'allow_all_users' ? 'GATEWAY_ALLOW_ALL_USERS' : 'GATEWAY_ALLOWED_USERS';
      const inForce = isAboutUsers ? processSetting(snapshot, name) : undefined;
      if (inForce && (key === 'allow_all_users' ? isSaying(inForce) : haveSameIds(inForce, setting))) continue;
      yield ignored(
        setting,
        say(isAboutUsers ? 'finding.gateway.use-variable' : 'finding.gateway.per-platform', { name }),
      );
    }
  }
}

/** Variables that Hermes does read, but that `known-settings.ts` leaves out because they hold no ids. */
const OTHER_VARIABLES = /_(?:ENABLED|MODE|TRUST_FROM_HEADER|INSECURE_NO_SIGNATURE)$/u;
/** Prefixes that begin with another platform's, as WHATSAPP_CLOUD_ does with WHATSAPP_. */
const LONGER_PREFIXES = /^(?:WHATSAPP_CLOUD|WECOM_CALLBACK)_/u;

/** The variables that the home's files set for a bot's platform. */
function variablesFor({ platform, profile: { snapshot } }: Bot): Setting[] {
  const names = [...Object.keys(snapshot.surroundings.gateVariables ?? {}), ...snapshot.saved.data.keys()];
  return [...new Set(names)]
    .filter(
      (name) =>
        GATE_VARIABLE.test(name) && LONGER_PREFIXES.test(name) === LONGER_PREFIXES.test(`${prefixOf(platform)}_`),
    )
    .filter((name) => [prefixOf(platform), platform.toUpperCase()].some((prefix) => name.startsWith(`${prefix}_`)))
    .flatMap((name) => processSetting(snapshot, name) ?? [])
    .filter(({ file, name }) => file !== undefined && GATE_VARIABLE.test(name));
}

function* ignoredVariables(bot: Bot): Iterable<Fault> {
  const { platform, profile, extra } = bot;
  const known = knownSettingsOf(platform);
  for (const setting of variablesFor(bot)) {
    const { name } = setting;
    if (!isSaying(setting) || OTHER_VARIABLES.test(name) || known.some((each) => variableOf(platform, each) === name))
      continue;
    if (platform === 'a2a' || (name.endsWith('_POLICY') && !hasPolicies(bot) && isHarmlessPolicy(setting))) continue;
    const isAboutGroups = /_GROUP_ALLOW|_ALLOWED_(?:CHATS|CHANNELS|GROUPS|ROOMS)$/u.test(name);
    const meant =
      known.find(({ suffix }) => name === `${platform.toUpperCase()}_${suffix}`) ??
      (isAboutGroups ? known.find(({ holds }) => holds === 'chats') : undefined) ??
      (name.endsWith('_ALLOW_FROM') ? knownSetting(platform, 'allowed_users') : undefined);
    const inForce = meant && extra(meant.key);
    if (!inForce || !haveSameIds(inForce, setting))
      yield ignored(setting, meant && whereItBelongs(profile.snapshot, platform, meant));
  }
}

/** Finds an `enabled` switch that is off, on a platform that Hermes starts anyway. */
function* ignoredSwitches({ platform, profile: { snapshot }, own, setUp }: Bot): Iterable<Fault> {
  if (setUp !== 'in-files') return;
  const { data } = snapshot.saved;
  const code = 'gateway-setting-ignored';
  const variable = own(`${prefixOf(platform)}_ENABLED`);
  const key = blocksOf(platform).find((block) => getIn(data, [...block, 'enabled']) !== undefined);
  const written = key && enabledInConfig(data, platform) === false && configSetting(snapshot, [...key, 'enabled']);
  const forcing = RULES[platform]?.forces?.split(/[ |]/u).find((name) => snapshot.surroundings.variables[name]);
  if (written && forcing)
    yield {
      code,
      setting: written,
      message: say('finding.gateway.forced-on', { setting: written.name, name: forcing }),
    };
  else if (variable?.file && NO.includes(wordIn(variable))) {
    const values = { setting: variable.name, name: `${(key ?? ['platforms', platform]).join('.')}.enabled: false` };
    yield { code, setting: variable, message: say('finding.gateway.still-on', values) };
  }
}

/** Finds flags and policies whose value Hermes does not read as the user meant it. */
function* ignoredValues(bot: Bot): Iterable<Fault> {
  const { platform, variable, extra } = bot;
  const code = 'gateway-setting-ignored';
  for (const setting of [`${prefixOf(platform)}_ALLOW_ALL_USERS`, 'GATEWAY_ALLOW_ALL_USERS'].map(variable)) {
    if (isSaying(setting) && !isOn(setting))
      yield { code, setting, message: say('finding.gateway.flag-word', { setting: setting.name }) };
  }
  const [policies, words] = hasPolicies(bot)
    ? [[false, true].map((inGroup) => policyOf(bot, inGroup).setting), POLICY_WORDS]
    : [platform === 'feishu' ? [variable('FEISHU_GROUP_POLICY'), extra('default_group_policy')] : [], FEISHU_POLICIES];
  for (const setting of policies) {
    if (setting?.value && !words.includes(wordIn(setting)))
      yield { code, setting, message: say('finding.gateway.policy-word', { setting: setting.name, words }) };
  }
  const chats = hasPolicies(bot) && filled(policyList(bot, true));
  if (chats && ['pairing', 'open'].includes(policyOf(bot, true).word))
    yield ignored(chats, say('finding.gateway.needs-allowlist'));
}

export const ignoredSettings = (snapshot: HomeSnapshot, bots: readonly Bot[]): Fault[] => [
  ...ignoredKeys(snapshot),
  ...ignoredSharedKeys(snapshot),
  ...bots
    .filter(({ setUp }) => setUp !== 'plugin')
    .flatMap((bot) => [...ignoredVariables(bot), ...ignoredSwitches(bot), ...ignoredValues(bot)]),
];
