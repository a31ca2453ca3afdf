import * as z from 'zod/mini';
import type { Message } from '../messages';
import type { Api } from './api';
import { POWERS, type Power } from './cells';
import { draft } from './intents';
import type { Action } from './views';

export const CHAT_TYPES = ['dm', 'group', 'forum', 'channel', 'thread'] as const;
export type ChatType = (typeof CHAT_TYPES)[number];

export { POWERS, type Power };

const id = z.string();
const sender = z.strictObject({
  platform: id,
  user: id,
  chat: id,
  /** Without it, the chat's id and what Hermes knows of it decide. */
  chatType: z.optional(z.enum(CHAT_TYPES)),
  thread: z.optional(id),
  guild: z.optional(id),
  /** The channel of a Discord thread. */
  parentChat: z.optional(id),
  /** On Discord. Unknown when absent. */
  roles: z.optional(z.array(id)),
  isBot: z.optional(z.boolean()),
  /** False for an email whose From the mail server does not vouch for. */
  authenticated: z.optional(z.boolean()),
  /** The profile whose bot is addressed. By default the open one. */
  via: z.optional(id),
});
export type Sender = z.infer<typeof sender>;

export const accessArguments = {
  /** Whether Hermes admits this sender, by which profile and with which tools. */
  who: sender,
  /** Every way in, over all profiles, as it is once the draft is saved. Only `reread` looks at the files again. */
  audit: z.strictObject({ draft, reread: z.optional(z.boolean()), withPaths: z.optional(z.boolean()) }),
  /** One entry of that, explained for one power or else for who is admitted. Null if it is gone. */
  wayIn: z.strictObject({ draft, key: id, power: z.optional(z.enum(POWERS)) }),
  /** The chats that this profile's bots hand to another profile. */
  routedChats: z.strictObject({}),
  /** The people whom Hermes knows on a chat platform, to pick owners or a list of people from. */
  knownPeople: z.strictObject({ platform: id }),
};

/** Widest first. What is unknown counts as the wider reading. */
export const WHO = ['anyone', 'unknown', 'group', 'secret', 'listed', 'local', 'nobody'] as const;
export type Who = (typeof WHO)[number];

/** One reason why somebody gets in or stays out. */
export interface Step {
  readonly status: 'pass' | 'fail' | 'unknown' | 'info';
  readonly message: Message;
  readonly file?: string;
  readonly line?: number;
}

export interface WhoAnswer {
  /** By both of Hermes' gates. Null where files cannot tell. */
  readonly admitted: boolean | null;
  /** Null where Hermes drops the message. */
  readonly profile: string | null;
  /** The keys of the parts with settings that fit the sender. */
  readonly parts: readonly string[];
  /** Empty for a sender who is refused. */
  readonly offered: readonly string[];
  /** Toolsets that are on, but whose tools are not known. */
  readonly unknown: readonly string[];
  readonly steps: readonly Step[];
  readonly howToChange?: Message;
}

/** How a way in leads to a power. */
export interface PathView {
  readonly power: Power;
  /** The plainest path, after the steps that admit the sender. */
  readonly steps: readonly Step[];
  /** The other paths, a sentence each. */
  readonly also: readonly Message[];
  /** The terminal's backend, if every path ends there and none on this machine. */
  readonly sandbox?: string;
}

export interface AccessEntry {
  readonly key: string;
  readonly kind: 'platform' | 'chat' | 'routed' | 'job' | 'webhook' | 'service' | 'local' | 'unreadable';
  /** The profile that gives the tools, and the one whose bot admits the senders. */
  readonly profile: string;
  readonly via: string;
  /** `profile` is the open one. */
  readonly isOpen: boolean;
  readonly platform: string;
  readonly column: string;
  readonly title: Message;
  readonly columnTitle: Message;
  /** What a sender who comes this way would have. */
  readonly sample?: { readonly isGroup: boolean; readonly chat?: string; readonly guild?: string };
  /** Such as "served by profile family" or "locked". */
  readonly remarks: readonly Message[];
  readonly who: Who;
  readonly whoLabel: Message;
  /** `danger` if `anyone` or `unknown` has a power; `warning` if a `group` has. */
  readonly alarm?: 'danger' | 'warning';
  /** Each with the few words of its cell. With anything `unknown`, it counts as having all. */
  readonly powers: readonly { readonly power: Power; readonly label: Message }[];
  /** The toolsets and tools that it has, such as a plugin's, and that could add any power. */
  readonly unknown: readonly string[];
  /** With `withPaths`. */
  readonly admission?: readonly Step[];
  readonly paths?: readonly PathView[];
}

export interface Audit {
  readonly entries: readonly AccessEntry[];
  /** One sentence on the worst case, and one on the rest. */
  readonly headline: Message;
  readonly rest?: Message;
  /** The key of the entry that the headline is about. */
  readonly worst?: string;
  /** The platforms on which a sender can be tried, by the profile that has the bot. */
  readonly bots: readonly { readonly platform: string; readonly label: Message; readonly via: string }[];
}

export interface WayInView {
  readonly entry: AccessEntry;
  readonly title: Message;
  readonly intro?: Message;
  readonly steps: readonly Step[];
  readonly also: readonly Message[];
  /** After it no path to the power remains. */
  readonly close?: Action;
  /** What it takes besides or instead, maybe in another profile. */
  readonly advice?: { readonly message: Message; readonly profile?: string };
  readonly howToChange?: Message;
}

export interface RoutedChat {
  readonly platform: string;
  readonly name: string;
  readonly profile: string;
  readonly line?: number;
  /** The key of its own column, if it is one chat, thread or webhook route. */
  readonly part?: string;
}

export interface KnownPerson {
  readonly id: string;
  /** As the platform gave it to Hermes. */
  readonly name?: string;
}

interface AccessResults {
  who: WhoAnswer;
  audit: Audit;
  wayIn: WayInView | null;
  routedChats: readonly RoutedChat[] | null;
  knownPeople: readonly KnownPerson[];
}

export type AccessApi = Api<typeof accessArguments, AccessResults>;
