import * as z from 'zod/mini';
import type { Message } from '../messages';
import type { Api } from './api';
import { POWERS, type Power } from './cells';
import { draft, names, type Draft } from './intents';
import type { Action } from './views';

export const CHAT_TYPES = ['dm', 'group', 'forum', 'channel', 'thread'] as const;
export type ChatType = (typeof CHAT_TYPES)[number];

export { POWERS, type Power };

/**
 * Hermes' web pages, where whoever signs in acts as the owner. They have a row in Access, and no column in the matrix.
 */
export const LOGIN_COLUMNS: readonly string[] = ['dashboard', 'webapp'];

const id = z.string();
const sender = z.strictObject({
  platform: id,
  user: id,
  chat: id,
  /** If absent, the type is worked out from the chat's id and from what Hermes has recorded about that chat. */
  chatType: z.optional(z.enum(CHAT_TYPES)),
  thread: z.optional(id),
  guild: z.optional(id),
  /** The channel of a Discord thread. */
  parentChat: z.optional(id),
  /** The ids of the sender's Discord roles. If absent, the roles count as unknown. */
  roles: z.optional(z.array(id)),
  isBot: z.optional(z.boolean()),
  /** False for an email whose From address the mail server could not verify. */
  authenticated: z.optional(z.boolean()),
  /** The profile whose bot is addressed. By default the open one. */
  via: z.optional(id),
});
export type Sender = z.infer<typeof sender>;

const forbidding = z.strictObject({
  powers: z.array(z.enum(POWERS)),
  /** Platforms to judge in every profile as if they were open to anyone, whether or not they are set up. */
  platforms: names,
  /**
   * Judges by the settings alone: the plugin counts as loaded wherever it is enabled, and every tool as having its key.
   */
  settingsOnly: z.boolean(),
});
export type Forbidding = z.infer<typeof forbidding>;

export const accessArguments = {
  /** Whether Hermes admits this sender, by which profile and with which tools, once the draft is saved. */
  who: z.extend(sender, { draft: z.optional(draft) }),
  /**
   * Every way in, over all profiles, as it will be once the draft is saved. The files are read again only with
   * `reread`.
   */
  audit: z.strictObject({
    draft,
    reread: z.optional(z.boolean()),
    withPaths: z.optional(z.boolean()),
    /** Leaves out the profiles that cannot hand a message to the open one. */
    nearOpenProfile: z.optional(z.boolean()),
  }),
  /** Reads every profile again, and gives a number that has changed if any of them has. */
  profilesStamp: z.strictObject({}),
  /**
   * Explains one entry of the audit: how it leads to `power`, or without one, who is admitted. Null if the entry is
   * gone.
   */
  wayIn: z.strictObject({ draft, key: id, power: z.optional(z.enum(POWERS)) }),
  /**
   * The intents that name a platform's owners and close a way in, or one power of it, for everyone else. Null if no
   * tool setting can close it.
   */
  closeForOthers: z.strictObject({ draft, key: id, power: z.optional(z.enum(POWERS)), owners: names }),
  /** The ways in on which anyone but an owner or a local caller has one of the forbidden powers. */
  forbidden: forbidding,
  /** The chats that this profile's bots hand to another profile. */
  routedChats: z.strictObject({}),
  /** The people whom Hermes knows on a chat platform, to pick owners or a list of people from. */
  knownPeople: z.strictObject({ platform: id }),
};

/** Who a way in admits, from the widest to the narrowest. `unknown` is placed wide, because it may mean anyone. */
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
  /**
   * Whether the sender passes both the platform adapter's checks and the gateway's. Null where the files cannot tell.
   */
  readonly admitted: boolean | null;
  /** The profile that would serve the message, or null if Hermes drops it. */
  readonly profile: string | null;
  /** The keys of the parts with settings that fit the sender. */
  readonly parts: readonly string[];
  /** The tools that the agent is offered for this sender. Empty for a sender who is refused. */
  readonly offered: readonly string[];
  /** Toolsets that are on, but whose tools are not known. */
  readonly unknown: readonly string[];
  /** The sender's limits make them a guest. */
  readonly guest: boolean;
  /** The sender's powers, as their row of Access shows them. Those in `asks` need an owner's approval first. */
  readonly powers: readonly Power[];
  readonly asks: readonly Power[];
  /** The offered tools whose every call waits for an owner's approval. */
  readonly approval: readonly string[];
  /** The folders that the sender's file tools may reach. Absent if they may reach any. */
  readonly folders?: { readonly read: readonly string[]; readonly write: readonly string[] };
  readonly steps: readonly AdmissionReason[];
  readonly howToChange?: Message;
}

/** How a way in leads to a power. */
export interface PathView {
  readonly power: Power;
  /** The steps of the simplest path to the power. They follow the steps that admit the sender. */
  readonly steps: readonly AdmissionReason[];
  /** The other paths, a sentence each. */
  readonly also: readonly Message[];
  /** The terminal's backend, such as `docker`, if every path ends there and none on this machine. */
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
  /** True if `profile` is the one that is open in Toolboard. */
  readonly isInOpenProfile: boolean;
  readonly platform: string;
  readonly column: string;
  readonly title: Message;
  /** The kind of chat and the ids of a typical sender on this way, to start "Try a sender" with. */
  readonly sample?: { readonly isGroup: boolean; readonly chat?: string; readonly guild?: string };
  /** Such as "served by profile family" or "locked". */
  readonly remarks: readonly Message[];
  /** What these people see that no limit hides and that is too little for a power, such as the names of skills. */
  readonly notes: readonly Message[];
  readonly who: Who;
  readonly whoLabel: Message;
  /** Everyone who comes this way is an owner of the platform. */
  readonly onlyOwners: boolean;
  /** `danger` if the way gives a power and `who` is `anyone` or `unknown`; `warning` if it gives one to a `group`. */
  readonly alarm?: 'danger' | 'warning';
  /** The powers that this way gives. If it has any `unknown` tool, it counts as having every power. */
  readonly powers: readonly PowerCell[];
  /** What would be a power, but needs an owner's approval first or is confined to harmless folders. */
  readonly conditional: readonly PowerCell[];
  /** The powers that the way gives only once an owner approves a call. */
  readonly asks: readonly Power[];
  /**
   * The way's toolsets, tools and chat commands that Toolboard cannot judge, such as a plugin's. They could add any
   * power.
   */
  readonly unknown: readonly string[];
  /** `admission` and `paths` are present only if the audit was requested `withPaths`. */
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
  /** The worst alarm of any entry. With no alarm it is `info` if people or keys that the user chose have a power. */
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
  /** The change that carries out the advice. */
  readonly action?: Action;
  /** The profile that the advice is about. Absent for the open profile. */
  readonly profile?: string;
}

export interface WayInView {
  readonly entry: AccessEntry;
  readonly title: Message;
  readonly intro?: Message;
  readonly steps: readonly AdmissionReason[];
  /** True if the steps lead to a power, and false if they only say who gets in. */
  readonly isPath: boolean;
  readonly also: readonly Message[];
  /** Closes every path to every power, as far as tool settings can. Not offered for owners and local callers. */
  readonly closeAll?: Action;
  /** Like `closeAll`, for only the power that was asked about. */
  readonly close?: Action;
  /** True if the platform has no owners, so that `close` and `closeAll` would limit the user too. */
  readonly needsOwners?: boolean;
  /** What else the user must do, where those actions are missing or not enough. */
  readonly advice: readonly Advice[];
  readonly howToChange?: Message;
}

export interface RoutedChat {
  readonly platform: string;
  readonly name: string;
  readonly profile: string;
  readonly line?: number;
  /** The key of the chat's own column, if the route is for one chat, thread or webhook route. */
  readonly part?: string;
}

export interface KnownPerson {
  readonly id: string;
  /** The display name, as the platform gave it to Hermes. */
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
