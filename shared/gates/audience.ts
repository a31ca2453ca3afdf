// Who gets in through a bot. The answer comes from trying senders on the gates, so `audit` and `who` cannot disagree.
import { memo } from '../memo';
import type { AdmissionReason, Who } from '../contract/access';
import { forgery } from './adapter-gates';
import { admissionBy } from './admission';
import { readingsOf, type Bot } from './gateways';
import { STRANGER, UNNAMED, type Caller } from './lists';
import { routeFor, type Route } from './routes';
import { chatsToTry, peopleAlike, unlistedSenders, type Chat, type ChatKind } from './samples';
import { step } from './verdict';

export type { ChatKind };

/** Some of a bot's chats: those of one route, one chat, or with neither, all the rest. */
export interface ChatSelection {
  readonly route?: Route;
  readonly chat?: string;
  readonly thread?: string;
  /** The chats to leave out, because they have rows of their own. */
  readonly apart?: ReadonlySet<string>;
}

export interface Audience {
  readonly who: Who;
  readonly steps: readonly AdmissionReason[];
  /** The ids of a `listed` audience, if the files name them all. */
  readonly people?: readonly string[];
  /** The reasons why one person gets in, or may get in. Undefined if they are refused. */
  admits(user: string): readonly AdmissionReason[] | undefined;
}

/** Only the members of a workspace can write to its bot. */
const WORKSPACES = ['slack', 'mattermost', 'wecom', 'wecom_callback'];

function chatsOf(bot: Bot, scope: ChatKind, { route, chat: only, thread, apart }: ChatSelection): Chat[] {
  return chatsToTry(bot, scope, { chat: only, thread, guild: route?.guild })
    .filter(({ chat }) => !apart?.has(chat))
    .filter(
      (chat) => route?.chat || routeFor(bot.gateway.routes, { ...chat, user: route?.user ?? STRANGER }) === route,
    );
}

/** Who gets in through some of a bot's chats. Undefined if routes hand all of those chats to other profiles. */
export function audienceOf(bot: Bot, scope: ChatKind, slice: ChatSelection): Audience | undefined {
  const { route } = slice;
  const chats = chatsOf(bot, scope, slice);
  const [anyChat] = chats;
  if (!anyChat) return undefined;
  /**
   * Tries senders in chats, and gives the reasons of the first who passes. With `wanted` null, it looks for the first
   * whose verdict is unknown.
   */
  function firstIn(where: readonly Chat[], senders: readonly Partial<Caller>[], wanted: true | null = true) {
    for (const chat of where) {
      for (const sender of senders) {
        const { passes, steps } = admissionBy(bot, { ...chat, user: STRANGER, roles: [], ...sender }, route);
        if (passes === wanted && (passes || chat.chat !== UNNAMED)) return steps;
      }
    }
    return undefined;
  }
  // The only person who can send here, if there is one: a route may be for one person, and a direct chat on Telegram
  // has its sender's id.
  const only = route?.user ?? (bot.platform === 'telegram' && scope === 'dm' ? slice.chat : undefined);
  const admits = memo((user: string) =>
    (only ?? user) === user ? (firstIn(chats, [{ user }]) ?? firstIn(chats, [{ user }], null)) : undefined,
  );
  const found = (who: Who, steps?: readonly AdmissionReason[]) => steps && { who, steps, admits };

  const isBounded = WORKSPACES.includes(bot.platform) || Boolean(route?.guild ?? route?.thread);
  const anywhere = chats.filter(({ chat }) => chat === STRANGER);
  const unlisted =
    !only &&
    (found(isBounded ? 'group' : 'anyone', firstIn(anywhere, [{}])) ??
      found('group', firstIn(chats, unlistedSenders(bot))) ??
      found('unknown', firstIn(chats, unlistedSenders(bot), null)));
  if (unlisted) return unlisted;

  const serving = (route && bot.gateway.served.get(route.profile)) ?? bot.profile;
  const admitted = (only ? [[only] as const] : peopleAlike(bot, serving)).filter(([first]) => admits(first));
  // Usually all admitted people are in one group, whose array is reused. Copying thousands of ids for each chat would
  // be slow.
  const people = admitted.length > 1 ? ([] as string[]).concat(...admitted) : (admitted[0] ?? []);
  const steps = admits(people[0] ?? UNNAMED);
  if (!steps) return found('nobody', admissionBy(bot, { ...anyChat, user: only ?? STRANGER }, route).steps);
  const forged = readingsOf(bot).map(forgery).find(Boolean);
  if (forged) return found('unknown', [...steps, step('unknown', forged.message, forged.setting)]);
  return { who: 'listed', steps, admits, people: admits(UNNAMED) ? undefined : people };
}
