import { getIn, isTruthy, mappingAt, type Mapping, type Value } from '../config/data';
import { variableFlag, YES, type Surroundings } from '../host/surroundings';
import { inGateway } from './gateway-variables';
import { isVariable, PLACEHOLDERS, RULES, type Rule } from './platform-rules';
import { secretSourcesFor } from './secrets';

/** Hermes' API server refuses to start with a shorter key. */
export const SHORTEST_API_KEY = 16;

/** A platform's settings, from each of the places where Hermes merges them. */
function platformSettings(data: Mapping, platform: string) {
  const blocks = [
    ['gateway', platform],
    ['platforms', platform],
    ['gateway', 'platforms', platform],
  ].map((path) => mappingAt(data, path));
  const first = (path: readonly string[]) =>
    blocks.map((block) => getIn(block, path)).find((value) => value !== undefined);
  return {
    // Hermes takes no credentials from a block at the top level, such as `telegram:`, but that block's `enabled` wins.
    enabled: mappingAt(data, [platform]).get('enabled') ?? first(['enabled']),
    token: first(['token']),
    apiKey: first(['api_key']),
    extra: (key: string) => first(['extra', key]) ?? (key === 'key' || key === 'token' ? first([key]) : undefined),
  };
}

export const isUsableSecret = (secret: Value | undefined, length: number) =>
  typeof secret === 'string' && secret.trim().length >= length && !PLACEHOLDERS.includes(secret.trim().toLowerCase());

export function isSecretIn({ variables }: Surroundings, name: string, length: number): boolean {
  const { minLength = 0, word = '' } = variables[name] ?? {};
  return minLength >= length && !PLACEHOLDERS.includes(word);
}

/** The platform's `enabled` in the config, or undefined where that is not written. */
export function enabledInConfig(data: Mapping, platform: string): boolean | undefined {
  const { enabled } = platformSettings(data, platform);
  if (enabled === undefined) return undefined;
  return typeof enabled === 'string' ? YES.includes(enabled.trim().toLowerCase()) : isTruthy(enabled);
}

/**
 * - `off`: Hermes does not start it.
 * - `placeholder`: Hermes switches it off, because its token is one such as `changeme`.
 * - `keys-elsewhere`: it is enabled, and no file holds its credentials. A service or a container may set them.
 * - `secret-store`: it is enabled, and a store such as 1Password may give them.
 */
export type PlatformState = 'off' | 'placeholder' | 'keys-elsewhere' | 'secret-store' | 'ready';

/** Tells whether a need of a `Rule` is met, with or without the help of secret stores. */
export function needsMet(data: Mapping, surroundings: Surroundings, platform: string, withStores = true) {
  const settings = platformSettings(data, platform);
  const enabled = enabledInConfig(data, platform);
  const has = (name: string): boolean => {
    if (!isVariable(name))
      return name === 'key' ? isUsableSecret(settings.extra(name), SHORTEST_API_KEY) : isTruthy(settings.extra(name));
    const variable = surroundings.variables[name];
    if (name.endsWith('_ENABLED')) return YES.includes(variable?.word ?? '');
    if (variable?.minLength) return name !== 'API_SERVER_KEY' || isSecretIn(surroundings, name, SHORTEST_API_KEY);
    // Most secret sources do not list their variables and could hold any, so they count only for a platform that the
    // config enables.
    return withStores && secretSourcesFor(data, name).some((source) => enabled || source === 'onepassword');
  };
  return (need: string | undefined): boolean =>
    need !== undefined && need.split(' ').every((part) => !part || part.split('|').some(has));
}

function hasPlaceholder({ token }: Rule, written: Value | undefined, surroundings: Surroundings): boolean {
  if (!token) return false;
  if (surroundings.variables[token]?.minLength) return !isSecretIn(surroundings, token, 4);
  return isTruthy(written) && !isUsableSecret(written, 4);
}

function stateOf(platform: string, rule: Rule, data: Mapping, surroundings: Surroundings): PlatformState {
  const settings = platformSettings(data, platform);
  const enabled = enabledInConfig(data, platform);
  const isMet = needsMet(data, surroundings, platform);
  const whatsAppSwitch = variableFlag(surroundings, surroundings.variables['WHATSAPP_ENABLED']?.word ?? '');
  if (platform === 'whatsapp' && whatsAppSwitch === false) return 'off';
  const isStarted = enabled || isMet(rule.forces) || (enabled === undefined && isMet(rule.starts ?? rule.connects));
  if (!isStarted) return 'off';
  if (hasPlaceholder(rule, settings.token, surroundings)) return 'placeholder';
  const hasToken = platform !== 'weixin' && (isTruthy(settings.token) || isTruthy(settings.apiKey));
  if (hasToken || needsMet(data, surroundings, platform, false)(rule.connects)) return 'ready';
  return isMet(rule.connects) ? 'secret-store' : 'keys-elsewhere';
}

/** Of each platform that Hermes itself brings. */
export function platformStates(data: Mapping, surroundings: Surroundings): ReadonlyMap<string, PlatformState> {
  const gateway = inGateway(data, surroundings);
  return new Map(Object.entries(RULES).map(([platform, rule]) => [platform, stateOf(platform, rule, data, gateway)]));
}

/** The gateway platforms that are enabled and have credentials. */
export const platformsInUse = (data: Mapping, surroundings: Surroundings): readonly string[] =>
  [...platformStates(data, surroundings)].flatMap(([platform, state]) =>
    state === 'ready' || state === 'secret-store' ? platform : [],
  );
