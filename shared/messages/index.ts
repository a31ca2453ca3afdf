import type { en } from './en';

export type MessageId = keyof typeof en;

/** A list is worded as "a, b and c". */
export type MessageValue = string | number | Message | readonly (string | Message)[];

/**
 * Text as data, so that it crosses IPC and is worded in the reader's language. Catalog entries are
 * ICU messages, in which `<code>` marks a name. Values always stay text.
 */
export interface Message {
  readonly id: MessageId;
  readonly values?: Readonly<Record<string, MessageValue>>;
}

export const say = (id: MessageId, values?: Message['values']): Message => (values ? { id, values } : { id });

/** Sentences, one after another. */
export const sentences = (first: Message, ...rest: readonly (Message | undefined)[]): Message =>
  rest.reduce<Message>((before, after) => (after ? say('sentences', { before, after }) : before), first);
