// The ways in that programs use: webhook routes, the API server and the like.
import { partKey } from '../catalog/parts';
import { asText, getIn, isTruthy, mappingAt, type Value } from '../config/data';
import type { Step, Who } from '../contract/access';
import type { Profile } from '../home/profiles';
import { NO_AUTH } from '../host/gate-files';
import { DEFAULT_PROFILE, type RouteGate } from '../host/host';
import { say } from '../messages';
import { stateOf } from './admission';
import { isRead, type Bot } from './gateways';
import { wordIn, type Setting } from './settings';
import { step } from './verdict';
import { recordFile, type WayIn } from './way';

const LOOPBACK = ['127.0.0.1', 'localhost', '::1', 'ip6-localhost', 'ip6-loopback'];

function wayOf(bot: Bot, who: Who, steps: readonly Step[], profile: Profile = bot.profile): WayIn {
  const { platform } = bot;
  const { settled } = stateOf(bot);
  const audience = settled
    ? ({ who: settled.passes === false ? 'nobody' : 'unknown', steps: settled.steps } as const)
    : { who, steps };
  return {
    kind: 'service',
    platform,
    profile,
    via: bot.profile,
    column: platform,
    commands: { kind: 'none' },
    ...audience,
  };
}

function binding(host: Setting | undefined, byDefault: string): { isLoopback: boolean; step: Step } {
  const address = wordIn(host) || byDefault;
  const isLoopback = LOOPBACK.includes(address);
  return {
    isLoopback,
    step: step('info', say(isLoopback ? 'way.binds.local' : 'way.binds.network', { address }), host),
  };
}

interface WebhookRoute extends RouteGate {
  readonly name: string;
  readonly file: string;
  readonly line?: number;
}

const secretIn = (value: Value | undefined): WebhookRoute['secret'] =>
  value === undefined ? undefined : value === NO_AUTH ? 'open' : isTruthy(value) ? 'set' : 'blank';

function configuredRoutes({ extra, profile }: Bot): WebhookRoute[] {
  const { value, path = [], file = '', line } = extra('routes') ?? {};
  return [...mappingAt(value, [])].map(([name, route]) => ({
    name,
    secret: secretIn(getIn(route, ['secret'])),
    isIdle: getIn(route, ['enabled']) === false || isTruthy(getIn(route, ['deliver_only'])),
    profile: asText(getIn(route, ['profile']) ?? DEFAULT_PROFILE),
    file,
    line: line && profile.snapshot.document.lineOf([...path, name]),
  }));
}

/** One in the config wins over a subscription of the same name. */
export function webhookRoutesOf(bot: Bot): WebhookRoute[] {
  const configured = configuredRoutes(bot);
  const names = new Set(configured.map(({ name }) => name));
  const file = recordFile(bot.profile, 'webhookRoutes');
  const subscribed = bot.profile.snapshot.facts.webhookRoutes.filter(({ name }) => !names.has(name));
  return [...configured, ...subscribed.map((route) => ({ ...route, file }))];
}

function webhookWays(bot: Bot): WayIn[] {
  const { profile, gateway, extra } = bot;
  const { variables } = profile.snapshot.surroundings;
  const variable = variables['WEBHOOK_ENABLED'] && variables['WEBHOOK_SECRET'];
  const fromVariable = variable?.word === NO_AUTH.toLowerCase() ? 'open' : 'set';
  const shared = variable?.minLength ? fromVariable : secretIn(extra('secret')?.value);
  const bound = binding(extra('host'), '0.0.0.0');
  const secretOf = ({ secret = shared }: WebhookRoute) => secret;
  const isUsable = (route: WebhookRoute) =>
    secretOf(route) === 'set' || (secretOf(route) === 'open' && bound.isLoopback);
  // One such route in the config keeps the whole listener from starting. A subscription is only skipped.
  const fatal = configuredRoutes(bot).find((route) => !isUsable(route));

  return webhookRoutesOf(bot).map((route) => {
    const { name, profile: wanted = DEFAULT_PROFILE } = route;
    const serving = wanted === DEFAULT_PROFILE ? profile : gateway.served.get(wanted.trim());
    const unusable = fatal ?? (isUsable(route) ? undefined : route);
    const closed =
      (unusable && step('fail', say('way.webhook.no-secret', { route: unusable.name }), unusable)) ??
      (serving ? undefined : step('fail', say('gate.route.dropped', { route: name, profile: wanted }), route)) ??
      (route.isIdle ? step('fail', say('way.webhook.idle'), route) : undefined);
    const isOpen = secretOf(route) === 'open';
    const admits = step('pass', say(isOpen ? 'way.webhook.open' : 'way.webhook.secret'), route);
    const way = closed
      ? wayOf(bot, 'nobody', [closed], serving)
      : wayOf(bot, isOpen ? 'local' : 'secret', [admits, bound.step], serving);
    return {
      ...way,
      kind: 'webhook',
      id: name,
      name,
      column: partKey({ platform: 'webhook', kind: 'route', id: name }),
    };
  });
}

/** A multiplexing gateway also answers at `/p/<profile>/`, to that profile's key. */
function apiWays(bot: Bot): WayIn[] {
  const { step: bound } = binding(bot.own('API_SERVER_HOST') ?? bot.extra('host'), '127.0.0.1');
  const keyOf = ({ snapshot }: Bot['profile']) => snapshot.surroundings.variables['API_SERVER_KEY'];
  const served = bot.profile === bot.gateway.launch ? [...bot.gateway.served.values()].filter(isRead) : [];
  const others = served.filter((each) => each !== bot.profile && keyOf(each)?.minLength === 16);
  return [bot.profile, ...others].map((each) =>
    wayOf(bot, 'secret', [step('pass', say('gate.api.key'), keyOf(each)), bound], each),
  );
}

function agentWays(bot: Bot): WayIn[] {
  const { variables } = bot.profile.snapshot.surroundings;
  const token = [variables['A2A_BEARER_TOKEN'], variables['A2A_PEER_TOKENS']].find((each) => each?.minLength);
  return token ? keyedWays(bot) : [wayOf(bot, 'local', [binding(undefined, '127.0.0.1').step])];
}

const keyedWays = (bot: Bot) => [
  wayOf(bot, 'secret', [step('pass', say('gate.no-people', { platform: bot.platform }))]),
];

/** By platform. Every other platform is a chat. */
export const SERVICE_WAYS = new Map<string, (bot: Bot) => WayIn[]>([
  ['webhook', webhookWays],
  ['api_server', apiWays],
  ['a2a', agentWays],
  ['homeassistant', keyedWays],
  ['msgraph_webhook', keyedWays],
  ['relay', (bot) => [wayOf(bot, 'unknown', [step('unknown', say('gate.relay'))])]],
]);
