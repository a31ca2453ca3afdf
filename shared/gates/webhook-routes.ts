// A webhook listener's routes and secrets, and the faults that keep it from starting.
import { asText, getIn, isTruthy, mappingAt, type Value } from '../config/data';
import { NO_AUTH, secretStateOf, type SecretState } from '../host/gate-files';
import { DEFAULT_PROFILE, type RouteGate } from '../host/host';
import { YES } from '../host/surroundings';
import { binding } from './binding';
import { isConnected, type Bot } from './gateways';
import { wordIn } from './settings';
import { recordFile } from './way';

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

export const webhookBinding = ({ extra }: Bot) => binding(extra('host'), '0.0.0.0');

/** A route may go without a secret only on a listener for this machine alone. */
export function hasUsableSecret(bot: Bot, { secret = sharedSecretOf(bot) }: WebhookRoute): boolean {
  return secret === 'set' || secret === 'reference' || (secret === 'open' && webhookBinding(bot).isLoopback);
}

/** One faulty route in the config keeps the whole listener from starting. A faulty subscription is only skipped. */
export function fatalRoute(
  bot: Bot,
): { readonly route: WebhookRoute; readonly fault: 'secret' | 'target' } | undefined {
  const route = configuredRoutes(bot).find((each) => each.lacksTarget || !hasUsableSecret(bot, each));
  return route && { route, fault: hasUsableSecret(bot, route) ? 'target' : 'secret' };
}
