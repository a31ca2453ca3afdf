import { YES } from '../../host/surroundings';
import { say } from '../../messages';
import type { Bot } from '../gateways';
import { anyCase, namedIn, openedBy } from '../lists';
import { isOn, wordIn, type Setting } from '../settings';
import { allOf, anyOf, no } from '../verdict';
import type { Gate } from './common';

/** The adapter drops mail from any address that contains one of these, whatever the lists say. */
const AUTOMATED =
  /no[-_]?reply|do-not-reply|donotreply|mailer-daemon|postmaster|bounce|(?:notifications|automated)@|auto(?:-confirm|-reply|mailer)/iu;

export const isAutomated = (address: string): boolean => AUTOMATED.test(address);

/** The setting that makes the adapter believe any From. */
export function trustsAnyFrom({ extra, own }: Bot): Setting | undefined {
  const [required, trusted] = [extra('require_authenticated_sender'), own('EMAIL_TRUST_FROM_HEADER')];
  if (required) return required.value ? undefined : required;
  return YES.includes(wordIn(trusted)) ? trusted : undefined;
}

export const email: Gate = (bot, { user, authenticated }) => {
  if (isAutomated(user)) return no(say('gate.automated'));
  const list = bot.own('EMAIL_ALLOWED_USERS');
  const flags = [bot.own('EMAIL_ALLOW_ALL_USERS'), bot.shared('GATEWAY_ALLOW_ALL_USERS')];
  if (!list) return anyOf(...flags.map(openedBy), no(say('gate.no-list', { name: 'EMAIL_ALLOWED_USERS' })));
  const isForged = authenticated === false && !trustsAnyFrom(bot) && !flags.some(isOn);
  return allOf(namedIn(list, 'user', [user], anyCase), isForged && no(say('gate.forged')));
};
