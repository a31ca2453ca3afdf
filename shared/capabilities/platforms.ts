import { getIn, isTruthy, mappingAt, type Mapping, type Value } from '../config/data';
import { variableFlag, YES, type Surroundings } from '../host/surroundings';
import { inGateway } from './gateway-variables';
import { isVariable, PLACEHOLDERS, RULES, type Rule } from './platform-rules';
import { secretSourcesFor } from './secrets';

/** A platform's settings, from each of the places where Hermes merges them. */
function settingsOf(data: Mapping, platform: string) {
  const blocks = [
    ['gateway', platform],
    ['platforms', platform],
    ['gateway', 'platforms', platform],
  ].map((path) => mappingAt(data, path));
  const first = (path: readonly string[]) =>
    blocks.map((block) => getIn(block, path)).find((value) => value !== undefined);
  return {
    // A top-level block gives no credentials, but its `enabled` wins.
    enabled: mappingAt(data, [platform]).get('enabled') ?? first(['enabled']),
    token: first(['token']),
    apiKey: first(['api_key']),
    extra: (key: string) => first(['extra', key]) ?? (key === 'key' || key === 'token' ? first([key]) : undefined),
  };
}

const isUsable = (secret: Value | undefined, length: number) =>
  typeof secret === 'string' && secret.trim().length >= length && !PLACEHOLDERS.includes(secret.trim().toLowerCase());

function isInUse(platform: string, rule: Rule, data: Mapping, surroundings: Surroundings): boolean {
  const settings = settingsOf(data, platform);
  const enabled =
    typeof settings.enabled === 'string'
      ? YES.includes(settings.enabled.trim().toLowerCase())
      : isTruthy(settings.enabled);

  const isSecret = (name: string, length: number) => {
    const { minLength = 0, word = '' } = surroundings.variables[name] ?? {};
    return minLength >= length && !PLACEHOLDERS.includes(word);
  };
  const has = (name: string): boolean => {
    if (!isVariable(name)) return name === 'key' ? isUsable(settings.extra(name), 16) : isTruthy(settings.extra(name));
    const variable = surroundings.variables[name];
    if (name.endsWith('_ENABLED')) return YES.includes(variable?.word ?? '');
    if (variable?.minLength) return name !== 'API_SERVER_KEY' || isSecret(name, 16);
    // A source that lists no names could hold anything, so it counts only for a platform that the config enables.
    return secretSourcesFor(data, name).some((source) => enabled || source === 'onepassword');
  };
  const holds = (need: string | undefined) =>
    need !== undefined && need.split(' ').every((part) => !part || part.split('|').some(has));

  const whatsAppSwitch = variableFlag(surroundings, surroundings.variables['WHATSAPP_ENABLED']?.word ?? '');
  if (platform === 'whatsapp' && whatsAppSwitch === false) return false;
  if (rule.token) {
    const fromVariable = surroundings.variables[rule.token]?.minLength;
    if (fromVariable ? !isSecret(rule.token, 4) : isTruthy(settings.token) && !isUsable(settings.token, 4))
      return false;
  }
  const started =
    enabled || holds(rule.forces) || (settings.enabled === undefined && holds(rule.starts ?? rule.connects));
  const hasToken = platform !== 'weixin' && (isTruthy(settings.token) || isTruthy(settings.apiKey));
  return started && (hasToken || holds(rule.connects));
}

/** The gateway platforms that are enabled and have credentials. */
export function platformsInUse(data: Mapping, surroundings: Surroundings): readonly string[] {
  const gateway = inGateway(data, surroundings);
  return Object.entries(RULES)
    .filter(([platform, rule]) => isInUse(platform, rule, data, gateway))
    .map(([platform]) => platform);
}
