import * as z from 'zod/mini';
import type { Message } from '../messages';
import type { Api } from './api';

export const CHAT_TYPES = ['dm', 'group', 'forum', 'channel', 'thread'] as const;
export type ChatType = (typeof CHAT_TYPES)[number];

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
  readonly column: string;
  /** Empty for a sender who is refused. */
  readonly offered: readonly string[];
  /** Toolsets that are on, but whose tools are not known. */
  readonly unknown: readonly string[];
  readonly steps: readonly Step[];
  readonly howToChange?: Message;
}

export type AccessApi = Api<typeof accessArguments, { who: WhoAnswer }>;
