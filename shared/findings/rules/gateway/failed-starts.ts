// Settings that keep one platform, or the whole gateway, from starting.
import { inGateway } from '../../../capabilities/gateway-variables';
import { RULES } from '../../../capabilities/platform-rules';
import {
  enabledInConfig,
  isSecretIn,
  isUsableSecret,
  needsMet,
  platformStates,
  SHORTEST_API_KEY,
} from '../../../capabilities/platforms';
import { isList } from '../../../config/data';
import type { Severity } from '../../../contract/options';
import { secondListener } from '../../../gates/bot-state';
import { isConnected, type Bot } from '../../../gates/gateways';
import { policyList, unbackedPolicy } from '../../../gates/policies';
import { fatalRoute } from '../../../gates/webhook-routes';
import { configSetting, filled, mergedBlocks, processSetting, wordIn } from '../../../gates/settings';
import type { HomeSnapshot } from '../../../home/snapshot';
import { hasReference, YES } from '../../../host/surroundings';
import { say, type Message } from '../../../messages';
import type { Fault } from './fault';

const fault = (setting: Fault['setting'], message: Message, severity?: Severity): Fault => ({
  code: 'start-refused',
  severity,
  setting,
  message,
});

function variableOrKey(snapshot: HomeSnapshot, name: string, platform: string, ...keys: string[][]) {
  const variable = snapshot.surroundings.variables[name];
  if (variable?.minLength) return { name, file: variable.file };
  const paths = keys.flatMap((key) => mergedBlocks(platform).map((block) => [...block, ...key]));
  return [[name], ...paths].map((path) => filled(configSetting(snapshot, path))).find(Boolean);
}

function apiServerFault(snapshot: HomeSnapshot): Fault | undefined {
  const { data } = snapshot.saved;
  const surroundings = inGateway(data, snapshot.surroundings);
  const inConfig = variableOrKey(snapshot, '', 'api_server', ['extra', 'key'], ['key']);
  const written = inConfig && 'value' in inConfig ? inConfig.value : undefined;
  const isOff = enabledInConfig(data, 'api_server') === false;
  if (isOff || snapshot.facts.gateway.platforms.includes('api_server')) return undefined;
  const flag = processSetting(snapshot, 'API_SERVER_ENABLED');
  const isEnabled = enabledInConfig(data, 'api_server') === true;
  if (isSecretIn(surroundings, 'API_SERVER_KEY', SHORTEST_API_KEY)) return undefined;
  if (isUsableSecret(written, SHORTEST_API_KEY) || (typeof written === 'string' && hasReference(written)))
    return undefined;
  const key = variableOrKey(snapshot, 'API_SERVER_KEY', 'api_server') ?? inConfig;
  const isWanted = isEnabled || YES.includes(wordIn(flag));
  if (key && (isWanted || !flag))
    return fault(key, say('finding.start-refused.api-key', { setting: key.name }), isWanted ? 'warning' : 'note');
  if (!isWanted) return undefined;
  const enabling = (isEnabled ? variableOrKey(snapshot, '', 'api_server', ['enabled']) : flag) ?? {
    name: 'api_server',
  };
  return fault(
    enabling,
    say('finding.start-refused.lacks', { platform: 'api_server', names: ['API_SERVER_KEY'] }),
    'note',
  );
}

function* placeholderTokens(snapshot: HomeSnapshot): Iterable<Fault> {
  for (const [platform, state] of platformStates(snapshot.saved.data, snapshot.surroundings)) {
    const token = state === 'placeholder' && variableOrKey(snapshot, RULES[platform]?.token ?? '', platform, ['token']);
    if (token) yield fault(token, say('finding.start-refused.placeholder', { setting: token.name, platform }), 'note');
  }
}

/**
 * A platform that lacks a variable it needs. It is only a note, since the gateway's service or container may set it.
 */
function lackingVariables(bot: Bot): Fault | undefined {
  const { platform, profile, setUp } = bot;
  const { saved, surroundings } = profile.snapshot;
  const isMet = needsMet(saved.data, inGateway(saved.data, surroundings), platform);
  const lacking = (RULES[platform]?.needs?.split(' ') ?? []).filter((need) => !isMet(need));
  if (setUp !== 'in-files' || isConnected(bot) || lacking.length === 0) return undefined;
  const names = lacking.map((need) => need.replace(/\|.*/u, ''));
  const setting = { name: names.join(), file: surroundings.envFiles[0] };
  return fault(setting, say('finding.start-refused.lacks', { platform, names }), 'note');
}

function* faultsOf(bot: Bot): Iterable<Fault> {
  const open = unbackedPolicy(bot);
  if (open) {
    const { setting, key, flag } = open;
    yield fault(setting, say('finding.start-refused.open-policy', { setting: setting.name, key, flag }));
  }
  const fatal = bot.platform === 'webhook' && !isConnected(bot) && fatalRoute(bot);
  if (fatal) {
    const { file, line } = fatal.route;
    // The gateway's service may set `WEBHOOK_SECRET` for a route that has no secret of its own.
    const severity = fatal.fault === 'secret' && fatal.route.secret === undefined ? 'note' : 'warning';
    yield fault({ name: `route ${line}`, file, line }, say(`finding.start-refused.route-${fatal.fault}`), severity);
  }
  for (const list of bot.platform === 'yuanbao' ? [policyList(bot, false), policyList(bot, true)] : []) {
    if (list?.path && isList(list.value))
      yield fault(list, say('finding.start-refused.wants-text', { setting: list.name }));
  }
  const lacking = lackingVariables(bot);
  if (lacking) yield lacking;
}

/**
 * `sharing` is any one of this profile's bots as the real gateway runs it, which may be a gateway that serves several
 * profiles.
 */
export function* failedStarts(snapshot: HomeSnapshot, bots: readonly Bot[], sharing?: Bot): Iterable<Fault> {
  const api = apiServerFault(snapshot);
  if (api) yield api;
  yield* placeholderTokens(snapshot);
  for (const bot of bots) yield* faultsOf(bot);
  const listener = sharing && secondListener(sharing.gateway, sharing.profile);
  // For the API server this is only a note: its key in a served profile's `.env` is also how that profile is reached at
  // `/p/<profile>/`.
  if (listener && !isConnected(listener)) {
    const { platform, profile } = listener;
    const message = say('gate.second-listener', { profile: profile.name, platform });
    yield fault({ name: platform }, message, platform === 'api_server' ? 'note' : 'warning');
  }
}
