import * as z from 'zod/mini';
import { entriesOf, listOf, maybe } from './lenient';

/** A chat in Hermes' channel directory. */
export interface KnownChat {
  readonly platform: string;
  readonly id: string;
  readonly name?: string;
  /** Hermes' word: `dm`, `group`, `channel` and others. */
  readonly type?: string;
}

const id = z.pipe(z.union([z.string(), z.number()]), z.transform(String));
const text = maybe(z.string());
const entry = z.object({ id, name: text, type: text, thread_id: maybe(id) });
const directory = z.catch(z.object({ platforms: entriesOf(listOf(entry)) }), { platforms: [] });

/** A thread is listed as `<chat>:<thread>` and named `<chat> / <topic>`, and may be all that is known of its chat. */
function chatOf(platform: string, { thread_id: thread, ...chat }: z.output<typeof entry>): KnownChat {
  if (!thread || !chat.id.endsWith(`:${thread}`)) return { platform, ...chat };
  return { platform, id: chat.id.slice(0, -thread.length - 1), name: chat.name?.split(' / ')[0], type: chat.type };
}

export const chatsIn = (record: unknown): KnownChat[] =>
  directory.parse(record).platforms.flatMap(([platform, entries]) => {
    const threadsFirst = entries.toSorted((a, b) => Number(!a.thread_id) - Number(!b.thread_id));
    const chats = threadsFirst.map((each) => chatOf(platform, each));
    return [...new Map(chats.map((chat) => [chat.id, chat])).values()];
  });
