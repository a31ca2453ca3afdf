import * as z from 'zod/mini';
import type { Maker } from '../catalog/parts';
import type { CronJob, HomeFacts } from './host';
import { anyId, maybe, names } from './lenient';

/** Who made a cron job. The plugin reads the same two records in the same way, in `runtime/jobs.py`. */

const text = maybe(z.string());

/** Hermes' own record of where a job was made. It travels with an exported profile, and the plugin's note does not. */
export const jobOrigin = z.object({ platform: z.string(), chat_id: anyId, thread_id: anyId, user_id: anyId });

export const jobNote = z.object({
  format: z.literal(1),
  job: z.string(),
  columns: names,
  maker: maybe(
    z.object({
      platform: z.string(),
      chat_type: text,
      chat: text,
      thread: text,
      parent_chat: text,
      user: text,
      route: text,
    }),
  ),
});

/** Work that starts here is the owner's own. */
const NOT_REMOTE = ['', 'cli', 'tui', 'desktop', 'acp', 'cron', 'curator'];

function makerByOrigin(origin: z.infer<typeof jobOrigin>, chats: HomeFacts['chats']): Maker | undefined {
  const { platform, chat_id: chat, thread_id: thread, user_id: user } = origin;
  if (NOT_REMOTE.includes(platform)) return undefined;
  if (platform === 'webhook')
    return { platform, route: user?.split(':').slice(1).join(':') || undefined, isNoted: false };
  const isDirect = (user !== undefined && chat === user) || (platform === 'slack' && chat?.startsWith('D'));
  const chatType = isDirect ? 'dm' : chats.find((each) => each.platform === platform && each.id === chat)?.type;
  // Several people may share a thread's session, and there Hermes can name the wrong one.
  return { platform, chatType, chat, thread, user: chatType === 'dm' || !thread ? user : undefined, isNoted: false };
}

export function limitsOfJob(
  note: z.infer<typeof jobNote> | undefined,
  origin: z.infer<typeof jobOrigin> | undefined,
  chats: HomeFacts['chats'],
): Pick<CronJob, 'inherits' | 'maker'> {
  if (!note?.maker) {
    const maker = origin && makerByOrigin(origin, chats);
    return { inherits: note?.columns, ...(maker && { maker }) };
  }
  const { chat_type: chatType, parent_chat: parentChat, ...rest } = note.maker;
  // Which parts of their platform fit the maker is worked out anew, since they may have moved to another list.
  const inherits = note.columns.filter((column) => !column.startsWith(`${rest.platform}/`));
  return { inherits, maker: { ...rest, chatType, parentChat, isNoted: true } };
}
