import * as z from 'zod/mini';
import type { Message } from '../messages';
import type { Api } from './api';
import { POWERS, type Power } from './cells';
import { draft, names, type Draft } from './intents';
import type { Action } from './views';

export const CHAT_TYPES = ['dm', 'group', 'forum', 'channel', 'thread'] as const;
export type ChatType = (typeof CHAT_TYPES)[number];

export { POWERS, type Power };

/** Hermes' web pages, where whoever signs in acts as the owner. They have a row in Access, and no column in the matrix. */
export const LOGIN_COLUMNS: readonly string[] = ['dashboard', 'webapp'];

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

const forbidding = z.strictObject({
  powers: z.array(z.enum(POWERS)),
  /** These are judged in every profile as if open to anyone, whether or not they are set up. */
  platforms: names,
  /** The plugin counts as loaded wherever it is enabled, and no tool as lacking its key. */
  settingsOnly: z.boolean(),
});
export type Forbidding = z.infer<typeof forbidding>;

export const accessArguments = {
  /** Whether Hermes admits this sender, by which profile and with which tools, once the draft is saved. */
  who: z.extend(sender, { draft: z.optional(draft) }),
  /** Every way in, over all profiles, as it is once the draft is saved. Only `reread` looks at the files again. */
  audit: z.strictObject({ draft, reread: z.optional(z.boolean()), withPaths: z.optional(z.boolean()) }),
  /** Reads every profile again, and gives a number that has changed if any of them has. */
  profilesStamp: z.strictObject({}),
  /** One entry of the audit, explained for one power or else for who is admitted. Null if it is gone. */
  wayIn: z.strictObject({ draft, key: id, power: z.optional(z.enum(POWERS)) }),
  /** Names the owners of a way's platform, and closes the way, or one power of it, for everyone else. Null if nothing does. */
  closeForOthers: z.strictObject({ draft, key: id, power: z.optional(z.enum(POWERS)), owners: names }),
  /** The ways in on which anyone but an owner or a local caller has one of some powers. */
  forbidden: forbidding,
  /** The chats that this profile's bots hand to another profile. */
  routedChats: z.strictObject({}),
  /** The people whom Hermes knows on a chat platform, to pick owners or a list of people from. */
  knownPeople: z.strictObject({ platform: id }),
};

/** Widest first. What is unknown counts as the wider reading. */
export const WHO = ['anyone', 'unknown', 'group', 'secret', 'listed', 'local', 'nobody'] as const;
export type Who = (typeof WHO)[number];

/** One reason why somebody gets in or stays out. */
export interface AdmissionReason {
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
  /** The sender's limits make them a guest. */
  readonly guest: boolean;
  /** As in the sender's row of Access. */
  readonly powers: readonly Power[];
  readonly asks: readonly Power[];
  /** The offered tools whose every call waits for an owner's approval. */
  readonly approval: readonly string[];
  /** Absent where files may be anywhere. */
  readonly folders?: { readonly read: readonly string[]; readonly write: readonly string[] };
  readonly steps: readonly AdmissionReason[];
  readonly howToChange?: Message;
}

/** How a way in leads to a power. */
export interface PathView {
  readonly power: Power;
  /** The plainest path, after the steps that admit the sender. */
  readonly steps: readonly AdmissionReason[];
  /** The other paths, a sentence each. */
  readonly also: readonly Message[];
  /** The terminal's backend, if every path ends there and none on this machine. */
  readonly sandbox?: string;
}

export interface PowerCell {
  readonly power: Power;
  /** Such as "Yes" or "Unknown". */
  readonly label: Message;
  /** Such as "by scheduling a job". */
  readonly how?: Message;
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
  /** What a sender who comes this way would have. */
  readonly sample?: { readonly isGroup: boolean; readonly chat?: string; readonly guild?: string };
  /** Such as "served by profile family" or "locked". */
  readonly remarks: readonly Message[];
  readonly who: Who;
  readonly whoLabel: Message;
  /** Everyone who comes this way is an owner of the platform. */
  readonly onlyOwners: boolean;
  /** `danger` if `anyone` or `unknown` has a power; `warning` if a `group` has. */
  readonly alarm?: 'danger' | 'warning';
  /** A way with anything `unknown` counts as having every power. */
  readonly powers: readonly PowerCell[];
  /** The cells of what is no power, since it asks an owner first or stays within harmless folders. */
  readonly conditional: readonly PowerCell[];
  /** The powers that it has only once an owner approves a call. */
  readonly asks: readonly Power[];
  /** The toolsets and tools that it has, such as a plugin's, and that could add any power. */
  readonly unknown: readonly string[];
  /** With `withPaths`. */
  readonly admission?: readonly AdmissionReason[];
  readonly paths?: readonly PathView[];
}

export interface Audit {
  readonly entries: readonly AccessEntry[];
  /** One sentence on the worst case, and one on the rest. */
  readonly headline: Message;
  readonly rest?: Message;
  /** The key of the entry that the headline is about. */
  readonly worst?: string;
  /** The worst alarm; else `info` where people or keys that the user chose have a power. */
  readonly tone: 'danger' | 'warning' | 'info' | 'good';
  /** How many entries have an alarm. */
  readonly openWays: number;
  /** The platforms on which a sender can be tried, by the profile that has the bot. */
  readonly bots: readonly { readonly platform: string; readonly label: Message; readonly via: string }[];
}

export interface ForbiddenAudit {
  readonly entries: readonly AccessEntry[];
  /** How many of the entries let anybody in from outside this machine. */
  readonly judged: number;
  readonly failing: readonly AccessEntry[];
}

export interface Advice {
  readonly message: Message;
  /** The change that follows it. */
  readonly action?: Action;
  /** The profile that it is about, unless that is the open one. */
  readonly profile?: string;
}

export interface WayInView {
  readonly entry: AccessEntry;
  readonly title: Message;
  readonly intro?: Message;
  readonly steps: readonly AdmissionReason[];
  /** The steps lead to a power. Otherwise they say who gets in. */
  readonly isPath: boolean;
  readonly also: readonly Message[];
  /** Closes every path to every power, as far as tool settings can. Not offered for owners and local callers. */
  readonly closeAll?: Action;
  /** The same for the one power that was asked about. */
  readonly close?: Action;
  /** Those two would limit the whole platform, the user included, since it has no owners. */
  readonly needsOwners?: boolean;
  /** What it takes besides or instead. */
  readonly advice: readonly Advice[];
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
  profilesStamp: number;
  wayIn: WayInView | null;
  /** `key` is that of the row for everyone else. */
  closeForOthers: { readonly intents: Draft; readonly key: string } | null;
  forbidden: ForbiddenAudit;
  routedChats: readonly RoutedChat[] | null;
  knownPeople: readonly KnownPerson[];
}

export type AccessApi = Api<typeof accessArguments, AccessResults>;
