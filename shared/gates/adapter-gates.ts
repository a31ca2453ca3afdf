// The first of Hermes' gates: what each platform's adapter checks before the gateway sees a message.
import { YES } from '../host/surroundings';
import { say, type Message } from '../messages';
import { chatIds, ignoredBy, inChats, keyOrVariable, variableOrKey, type Gate } from './adapters/common';
import { discord } from './adapters/discord';
import { email, trustsAnyFrom } from './adapters/email';
import { feishu } from './adapters/feishu';
import { line } from './adapters/line';
import { telegram } from './adapters/telegram';
import { matchesDisplayNames } from './gateway-gate';
import type { Bot } from './gateways';
import { anyCase, isInGroup, listed, namedIn, spellingsOn, STRANGER } from './lists';
import { hasPolicies, policyGate, policyOf } from './policies';
import { filled, idsIn, wordIn, type Setting } from './settings';
import { allOf, anyOf, no, unsure } from './verdict';

const slack: Gate = (bot, caller) => {
  const closed = keyOrVariable(bot, 'disable_dms');
  const word = wordIn(closed);
  return allOf(
    ignoredBy(keyOrVariable(bot, 'ignored_channels'), ['*', ...chatIds(caller)]),
    inChats(bot, caller),
    caller.chatType === 'dm' &&
      closed &&
      YES.includes(word) &&
      no(say('gate.policy.no-dms', { setting: closed.name, word }), closed),
  );
};

/** For the adapters that ignore every group until a variable lists it. */
const onlyListedGroups =
  (name: string): Gate =>
  (bot, caller) =>
    caller.chatType !== 'dm' && (inChats(bot, caller) || no(say('gate.no-groups', { name })));

/** WhatsApp's bridge filters messages by mode and allow-list, before the adapter applies its policies. */
const whatsApp: Gate = (bot, caller) => {
  const mode = bot.own('WHATSAPP_MODE');
  const list = bot.variable('WHATSAPP_ALLOWED_USERS');
  const selfChat = caller.user === STRANGER || isInGroup(caller) ? no : unsure;
  return allOf(
    policyGate(bot, caller),
    wordIn(mode) !== 'bot' && selfChat(say('gate.self-chat'), mode),
    policyOf(bot, false).word !== 'pairing' && list && listed(list, 'user', [caller.user], spellingsOn(bot)),
  );
};

const dingTalk: Gate = (bot, caller) => {
  const list = keyOrVariable(bot, 'allowed_users');
  return allOf(list && listed(list, 'user', [caller.user], anyCase), inChats(bot, caller));
};

const irc: Gate = (bot, { user }) => {
  const list = filled(bot.extra('allowed_users'));
  return list && namedIn(list, 'user', [user], anyCase);
};

/** Buzz's list may also hold a key in its `npub` form, which Toolboard does not decode. A `*` in it is no wildcard. */
const buzz: Gate = (bot, { user }) => {
  const list = variableOrKey(bot, 'allowed_users');
  const entries = idsIn(list);
  if (!list || entries.length === 0) return undefined;
  const mayBeEncoded = user !== STRANGER && entries.some((entry) => entry.startsWith('npub'));
  return anyOf(
    namedIn(list, 'user', [user], anyCase),
    mayBeEncoded && unsure(say('gate.unmodelled', { setting: list.name }), list),
  );
};

/** Matrix drops the senders who match one of some Python regular expressions, which Toolboard does not run. */
const matrix: Gate = (bot, caller) => {
  const patterns = bot.shared('MATRIX_IGNORE_USER_PATTERNS');
  return allOf(inChats(bot, caller), patterns && unsure(say('gate.unmodelled', { setting: patterns.name }), patterns));
};

/**
 * The adapters with checks of their own. The others go by their policies, or narrow by a list of chats, or leave it all
 * to the gateway.
 */
const GATES = new Map(
  Object.entries({
    telegram,
    discord,
    slack,
    email,
    feishu,
    line,
    irc,
    buzz,
    matrix,
    whatsapp: whatsApp,
    dingtalk: dingTalk,
    signal: onlyListedGroups('SIGNAL_GROUP_ALLOWED_USERS'),
    simplex: onlyListedGroups('SIMPLEX_GROUP_ALLOWED'),
  }),
);

export const adapterGate: Gate = (bot, caller) =>
  (GATES.get(bot.platform) ?? (hasPolicies(bot) ? policyGate : inChats))(bot, caller);

/** Why somebody could write in the name of a listed person, if they could. */
export function forgery(bot: Bot): { readonly message: Message; readonly setting?: Setting } | undefined {
  const { platform, shared, profile } = bot;
  if (platform === 'irc' || matchesDisplayNames(bot)) return { message: say('way.forgeable.name') };
  if (platform === 'ntfy') return { message: say('way.forgeable.topic') };
  const unsigned = shared('SMS_INSECURE_NO_SIGNATURE');
  const isUnsigned =
    wordIn(unsigned) === 'true' && !profile.snapshot.surroundings.variables['SMS_WEBHOOK_URL']?.minLength;
  const setting = platform === 'email' ? trustsAnyFrom(bot) : platform === 'sms' && isUnsigned ? unsigned : undefined;
  return setting && { message: say('way.forgeable', { setting: setting.name }), setting };
}
