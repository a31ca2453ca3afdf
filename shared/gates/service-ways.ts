// The ways in that programs use: webhook routes, the API server and the like.
import { partKey } from '../catalog/parts';
import { asText, getIn, isTruthy, mappingAt, type Value } from '../config/data';
import type { AdmissionReason, Who } from '../contract/access';
import type { Profile } from '../home/profiles';
import { NO_AUTH, secretStateOf, type SecretState } from '../host/gate-files';
import { DEFAULT_PROFILE, type RouteGate } from '../host/host';
import { YES } from '../host/surroundings';
import { say } from '../messages';
import { settledFor } from './bot-state';
import { isConnected, isRead, type Bot } from './gateways';
import { wordIn, type Setting } from './settings';
import { step } from './verdict';
import { recordFile, type WayIn } from './way';

const LOOPBACK = ['127.0.0.1', 'localhost', '::1', 'ip6-localhost', 'ip6-loopback'];

function wayOf(bot: Bot, who: Who, steps: readonly AdmissionReason[], profile: Profile = bot.profile): WayIn {
  const { platform } = bot;
  const settled = settledFor(bot);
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

function binding(host: Setting | undefined, byDefault: string): { isLoopback: boolean; step: AdmissionReason } {
  const address = wordIn(host) || byDefault;
  const isLoopback = LOOPBACK.includes(address);
  return {
    isLoopback,
    step: step('info', say(isLoopback ? 'way.binds.local' : 'way.binds.network', { address }), host),
  };
}

export interface WebhookRoute extends RouteGate {
  /** The route has `deliver_only`, and names nowhere to deliver. */
  readonly lacksTarget?: boolean;
  readonly name: string;
  readonly file: string;
  readonly line?: number;
}

const secretIn = (value: Value | undefined): WebhookRoute['secret'] =>
  value === undefined ? undefined : secretStateOf(isTruthy(value) && value);

function configuredRoutes({ extra, profile }: Bot): WebhookRoute[] {
  const { value, path = [], file = '', line } = extra('routes') ?? {};
  return [...mappingAt(value, [])].map(([name, route]) => ({
    name,
    secret: secretIn(getIn(route, ['secret'])),
    isIdle: getIn(route, ['enabled']) === false || isTruthy(getIn(route, ['deliver_only'])),
    lacksTarget: isTruthy(getIn(route, ['deliver_only'])) && (getIn(route, ['deliver']) || 'log') === 'log',
    profile: asText(getIn(route, ['profile']) ?? DEFAULT_PROFILE),
    file,
    line: line && profile.snapshot.document.lineOf([...path, name]),
  }));
}

/** The routes of the config and the subscriptions. A route in the config wins over a subscription of the same name. */
export function webhookRoutesOf(bot: Bot): WebhookRoute[] {
  const configured = configuredRoutes(bot);
  const names = new Set(configured.map(({ name }) => name));
  const file = recordFile(bot.profile, 'webhookRoutes');
  const subscribed = bot.profile.snapshot.facts.webhookRoutes.filter(({ name }) => !names.has(name));
  return [...configured, ...subscribed.map((route) => ({ ...route, file }))];
}

/** The secret of the routes that have none of their own. `WEBHOOK_SECRET` counts only beside `WEBHOOK_ENABLED`. */
export function sharedSecretOf(bot: Bot): SecretState | undefined {
  const variable = bot.profile.snapshot.surroundings.variables['WEBHOOK_SECRET'];
  if (variable?.minLength && YES.includes(wordIn(bot.own('WEBHOOK_ENABLED'))))
    return variable.word === NO_AUTH.toLowerCase() ? 'open' : 'set';
  // The service of a listener that is up may have given it a secret.
  return secretIn(bot.extra('secret')?.value) ?? (isConnected(bot) ? 'set' : undefined);
}

const webhookBinding = ({ extra }: Bot) => binding(extra('host'), '0.0.0.0');

/** A route may go without a secret only on a listener for this machine alone. */
function hasUsableSecret(bot: Bot, { secret = sharedSecretOf(bot) }: WebhookRoute): boolean {
  return secret === 'set' || secret === 'reference' || (secret === 'open' && webhookBinding(bot).isLoopback);
}

/** One faulty route in the config keeps the whole listener from starting. A faulty subscription is only skipped. */
export function fatalRoute(
  bot: Bot,
): { readonly route: WebhookRoute; readonly fault: 'secret' | 'target' } | undefined {
  const route = configuredRoutes(bot).find((each) => each.lacksTarget || !hasUsableSecret(bot, each));
  return route && { route, fault: hasUsableSecret(bot, route) ? 'target' : 'secret' };
}

function webhookWays(bot: Bot): WayIn[] {
  const { profile, gateway } = bot;
  const fatal = isConnected(bot) ? undefined : fatalRoute(bot);

  return webhookRoutesOf(bot).map((route) => {
    const { name, profile: wanted = DEFAULT_PROFILE } = route;
    const serving = wanted === DEFAULT_PROFILE ? profile : gateway.served.get(wanted.trim());
    const unusable = fatal ?? (hasUsableSecret(bot, route) ? undefined : ({ route, fault: 'secret' } as const));
    const closed =
      (unusable &&
        step('fail', say(`way.webhook.no-${unusable.fault}`, { route: unusable.route.name }), unusable.route)) ??
      (serving ? undefined : step('fail', say('gate.route.dropped', { route: name, profile: wanted }), route)) ??
      (route.isIdle ? step('fail', say('way.webhook.idle'), route) : undefined);
    const { secret = sharedSecretOf(bot) } = route;
    const isOpen = secret === 'open';
    const asWritten = secret === 'reference' ? [step('info', say('way.secret-as-written'), route)] : [];
    const admits = step('pass', say(isOpen ? 'way.webhook.open' : 'way.webhook.secret'), route);
    const way = closed
      ? wayOf(bot, 'nobody', [closed], serving)
      : wayOf(bot, isOpen ? 'local' : 'secret', [admits, ...asWritten, webhookBinding(bot).step], serving);
    return {
      ...way,
      kind: 'webhook',
      id: name,
      name,
      column: partKey({ platform: 'webhook', kind: 'route', id: name }),
    };
  });
}

/** A gateway that serves several profiles also answers at `/p/<profile>/`, to whoever has that profile's key. */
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

/** The ways in of each platform that programs use. Every other platform is a chat. */
export const SERVICE_WAYS = new Map<string, (bot: Bot) => WayIn[]>([
  ['webhook', webhookWays],
  ['api_server', apiWays],
  ['a2a', agentWays],
  ['homeassistant', keyedWays],
  ['msgraph_webhook', keyedWays],
  ['raft', keyedWays],
  ['relay', (bot) => [wayOf(bot, 'unknown', [step('unknown', say('gate.relay'))])]],
]);
