// The ways in that programs use: webhook routes, the API server and the like.
import { SHORTEST_API_KEY } from '../capabilities/platforms';
import { partKey } from '../catalog/parts';
import type { AdmissionReason, Who } from '../contract/access';
import type { Profile } from '../home/profiles';
import { DEFAULT_PROFILE } from '../host/host';
import { say } from '../messages';
import { binding } from './binding';
import { settledFor } from './bot-state';
import { isConnected, isRead, type Bot } from './gateways';
import { step } from './verdict';
import type { WayIn } from './way';
import { fatalRoute, hasUsableSecret, sharedSecretOf, webhookBinding, webhookRoutesOf } from './webhook-routes';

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
  const others = served.filter((each) => each !== bot.profile && keyOf(each)?.minLength === SHORTEST_API_KEY);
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
