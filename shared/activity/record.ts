// The plugin's record of what guests did and what anyone was refused. `runtime/activity.py` writes it.
import * as z from 'zod/mini';
import { OUTCOMES, type ActivityOutcome } from '../contract/activity';
import { maybe } from '../host/lenient';

const FORMAT = 1;
export const KEPT_ENTRIES = 10_000;
/** A `Date` cannot hold a later time. */
const LATEST_TIME = 8.64e15;

/** What a line of the record and a question have in common. */
export const callShape = {
  at: z.number().check(z.gte(0), z.lte(LATEST_TIME)),
  column: z.string(),
  chat: z.string(),
  user: z.string(),
  name: z.string(),
};
export type Call = z.infer<z.ZodMiniObject<typeof callShape>>;

const lineSchema = z.object({
  format: z.literal(FORMAT),
  ...callShape,
  outcome: z.enum(OUTCOMES),
  limit: maybe(z.object({ kind: z.string(), column: z.string() })),
});

export type NotedCall = z.infer<typeof lineSchema> & { readonly id: number };

export interface ParsedRecord {
  /** Newest first. */
  readonly calls: readonly NotedCall[];
  readonly damaged: number;
}

function parseLine(line: string) {
  try {
    return lineSchema.parse(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** The plugin mostly appends, so the parser keeps what it has read and parses only the new lines. */
export function createRecordParser(): (text: string) => ParsedRecord {
  let known = { text: '', record: { calls: [], damaged: 0 } as ParsedRecord };
  let nextId = 0;

  return (text) => {
    if (text === known.text) return known.record;
    const hasGrown = known.text.endsWith('\n') && text.startsWith(known.text);
    const earlier = hasGrown ? known.record : { calls: [], damaged: 0 };
    const lines = text.slice(hasGrown ? known.text.length : 0).split('\n');
    const added: NotedCall[] = [];
    let { damaged } = earlier;
    for (const line of lines.toReversed()) {
      if (added.length === KEPT_ENTRIES) break;
      if (line.trim() === '') continue;
      const call = parseLine(line);
      if (call) added.push(Object.assign(call, { id: nextId++ }));
      else damaged++;
    }
    // The lines of several processes can be slightly out of order.
    const calls = [...added, ...earlier.calls].slice(0, KEPT_ENTRIES).sort((a, b) => b.at - a.at);
    known = { text, record: { calls, damaged } };
    return known.record;
  };
}

/** The line that notes an owner's answer to a call, as the plugin notes one that is given in a chat. */
export const lineOfAnswer = ({ column, chat, user, name }: Call, outcome: ActivityOutcome): string =>
  JSON.stringify({
    format: FORMAT,
    at: Date.now(),
    chat,
    user,
    name,
    column,
    outcome,
    limit: { kind: 'approval', column },
  });
