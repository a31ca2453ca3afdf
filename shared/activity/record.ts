// The plugin's record of what guests did and what anyone was refused. `runtime/activity.py` writes it.
import { OUTCOMES, type ActivityOutcome } from '../contract/activity';
import { isRecord, LATEST_TIME } from '../host/lenient';

/** The stored format of a line of the record, a question and a grant. */
export const FORMAT = 1;
const KEPT_ENTRIES = 10_000;

/** What a line of the record and a question have in common. */
export interface Call {
  readonly at: number;
  readonly column: string;
  readonly chat: string;
  readonly user: string;
  readonly name: string;
}

export interface NotedCall extends Call {
  readonly id: number;
  readonly outcome: ActivityOutcome;
  readonly limit?: { readonly kind: string; readonly column: string };
}

export interface ParsedRecord {
  /** Newest first. */
  readonly calls: readonly NotedCall[];
  readonly damaged: number;
}

const isText = (value: unknown): value is string => typeof value === 'string';
const isOutcome = (value: unknown): value is ActivityOutcome => OUTCOMES.includes(value as ActivityOutcome);

/** Undefined for anything but a call in our format. A schema is too slow for 10,000 lines. */
export function parseCall(json: string): (Call & Readonly<Record<string, unknown>>) | undefined {
  try {
    const call = JSON.parse(json);
    const { format, at, column, chat, user, name } = call;
    const isTime = typeof at === 'number' && at >= 0 && at <= LATEST_TIME;
    return format === FORMAT && isTime && [column, chat, user, name].every(isText) ? call : undefined;
  } catch {
    return undefined;
  }
}

function parseLine(line: string, id: number): NotedCall | undefined {
  const call = parseCall(line);
  if (!call || !isOutcome(call.outcome)) return undefined;
  const { at, column, chat, user, name, outcome } = call;
  const { kind, column: holder } = isRecord(call.limit) ? call.limit : {};
  const limit = isText(kind) && isText(holder) ? { kind, column: holder } : undefined;
  return { id, at, column, chat, user, name, outcome, limit };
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
      const call = parseLine(line, nextId++);
      if (call) added.push(call);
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
