// Hermes fills in `${NAME}` in most of config.yaml, but its gateway reads the platforms' settings as they are written.
import { isVariable, RULES } from '../../../capabilities/platform-rules';
import { isSecretIn, SHORTEST_API_KEY } from '../../../capabilities/platforms';
import { isList, type Path, type Value } from '../../../config/data';
import type { Bot } from '../../../gates/gateways';
import { knownSetting, prefixOf } from '../../../gates/known-settings';
import { sharedSecretOf, webhookRoutesOf } from '../../../gates/webhook-routes';
import { configSetting } from '../../../gates/settings';
import type { HomeSnapshot } from '../../../home/snapshot';
import { hasReference } from '../../../host/surroundings';
import { say } from '../../../messages';
import { blocksOf, configuredPlatforms, keysBelow, type Fault } from './fault';

const code = 'variable-not-filled';

/**
 * The secrets that admit whoever knows them. An unfilled `${NAME}` there becomes the secret itself, which anyone can
 * guess.
 */
const DOOR_SECRETS = new Map([
  ['webhook', ['secret']],
  ['api_server', ['key']],
  ['msgraph_webhook', ['client_state']],
  ['raft', ['bridge_token']],
  ['line', ['channel_secret']],
  ['whatsapp_cloud', ['app_secret']],
  ['feishu', ['verification_token', 'encrypt_key']],
]);
/** Text for the model or for people, in which `${` may be meant as it is. */
const FREE_TEXT = /prompt|template|pattern|description|filter|script|deliver_extra|reply_prefix/u;

const refersToVariable = (value: Value): boolean =>
  (isList(value) ? value : [value]).some((item) => typeof item === 'string' && hasReference(item));

/** The variables that Hermes takes in place of a key, whatever the key holds. */
function variablesInstead(platform: string, key: string): string[] {
  const { connects = '', needs = '', token } = RULES[platform] ?? {};
  const parts = `${connects} ${needs}`.split(' ').map((part) => part.split('|'));
  const paired = parts.filter((names) => names.includes(key)).flatMap((names) => names.filter(isVariable));
  return [...paired, ...(key === 'token' && token ? [token] : []), `${prefixOf(platform)}_${key.toUpperCase()}`];
}

function isReplaced({ surroundings }: HomeSnapshot, bot: Bot | undefined, platform: string, path: Path): boolean {
  const key = path.at(-1) ?? '';
  if (platform === 'webhook')
    return key === 'secret' && !path.includes('routes') && bot !== undefined && sharedSecretOf(bot) !== 'reference';
  if (platform === 'api_server' && key === 'key') return isSecretIn(surroundings, 'API_SERVER_KEY', SHORTEST_API_KEY);
  return variablesInstead(platform, key).some(
    (name) => surroundings.variables[name]?.minLength || surroundings.gateVariables?.[name]?.value,
  );
}

function faultAt(snapshot: HomeSnapshot, platform: string, path: Path): Fault | undefined {
  const setting = configSetting(snapshot, path);
  const key = path.at(-1) ?? '';
  if (!setting) return undefined;
  // A route's name is the user's own text, and stays out of the finding.
  const name = path.includes('routes') ? key : setting.name;
  const at = { ...setting, path: undefined, name: path.includes('routes') ? `route ${setting.line}` : name };
  // If the value names the very variable that replaces this key, that variable may well be set where the gateway runs.
  const mayBeReplaced =
    !path.includes('routes') && variablesInstead(platform, key).some((each) => setting.value === `\${${each}}`);
  const severity = mayBeReplaced ? 'note' : 'warning';
  if (DOOR_SECRETS.get(platform)?.includes(key))
    return {
      code,
      severity: snapshot.place.home ? 'warning' : severity,
      setting: at,
      message: say('finding.variable-not-filled.secret', { setting: name }),
    };
  const message = say('finding.variable-not-filled', { setting: name });
  const isCredential = key === 'token' || variablesInstead(platform, key).length > 1;
  if (knownSetting(platform, key) || isCredential) return { code, severity, setting: at, message };
  // For any other key this is only a note, since some adapters also read it from a variable of the same name.
  return path.length > 2 && !FREE_TEXT.test(path.join('.'))
    ? { code, severity: 'note', setting: at, message }
    : undefined;
}

export function* unfilledVariables(snapshot: HomeSnapshot, bots: readonly Bot[]): Iterable<Fault> {
  for (const platform of configuredPlatforms(snapshot)) {
    const bot = bots.find((each) => each.platform === platform);
    for (const { path, value } of blocksOf(platform).flatMap((block) => [...keysBelow(snapshot.saved.data, block)])) {
      const fault =
        refersToVariable(value) && !isReplaced(snapshot, bot, platform, path) && faultAt(snapshot, platform, path);
      if (fault) yield fault;
    }
  }
  const routes = bots.filter(({ platform }) => platform === 'webhook').flatMap(webhookRoutesOf);
  const subscribed = routes.find(({ secret, line }) => secret === 'reference' && line === undefined);
  if (subscribed) {
    const { file } = subscribed;
    yield {
      code,
      setting: { name: file, file },
      message: say('finding.variable-not-filled.secret', { setting: 'secret' }),
    };
  }
}
