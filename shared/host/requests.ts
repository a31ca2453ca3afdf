// What the plugin noted of each platform's last real request.
import * as z from 'zod/mini';
import { LATEST_TIME, listOf, maybe } from './lenient';

/**
 * When the config, `.env` and each other plugin were last changed, in milliseconds. A hash could give a secret away.
 */
export type Stamps = Readonly<Record<string, number>>;

const name = z.string().check(z.minLength(1), z.maxLength(200));
const bytes = z.int().check(z.gte(0));

const fileStamps = z.record(z.string(), z.number());

const tool = z.object({
  name,
  toolset: name,
  /** The plugin, memory provider or context engine without which it is gone. */
  source: maybe(name),
  bytes,
  /** It was behind `tool_search`. */
  deferred: maybe(z.boolean()),
  /** Hermes gave it, and the plugin took it out. */
  withheld: maybe(z.boolean()),
});

const request = z.object({
  format: z.literal(1),
  column: name,
  /** When a request first had these tools with these files. */
  at: z.number().check(z.gte(0), z.lte(LATEST_TIME)),
  hermes: maybe(name),
  stamps: fileStamps,
  /** No tool went unnamed, so one that is missing was not there. */
  whole: z.boolean(),
  /** The size of `tool_search`, with its listing, and of its two companions. */
  bridgeBytes: bytes,
  tools: z.array(tool).check(z.maxLength(2000)),
});

/** How a request differed from the rules before Toolboard's last save. */
const carriedColumn = z.object({ column: name, at: z.number(), unexpected: z.array(name), lacking: z.array(name) });
const carriedFile = z.object({ format: z.literal(1), stamps: fileStamps, columns: z.array(carriedColumn) });

export type SeenTool = Readonly<z.output<typeof tool>>;
export type SeenRequest = Readonly<z.output<typeof request> & { carried?: z.output<typeof carriedColumn> }>;

export interface Requests {
  /** Oldest first. */
  readonly noted: readonly SeenRequest[];
  /** As the files are now. */
  readonly stamps: Stamps;
}

export const sameStamps = (a: Stamps, b: Stamps): boolean =>
  Object.keys({ ...a, ...b }).every((file) => a[file] === b[file]);

export function requestsIn(
  records: { requests?: unknown; carried?: unknown },
  stamps: Stamps = {},
): { requests?: Requests } {
  const lastSave = carriedFile.safeParse(records.carried).data;
  const carried = lastSave && sameStamps(lastSave.stamps, stamps) ? lastSave.columns : [];
  const noted = listOf(request)
    .parse(records.requests)
    .map((each) => ({ ...each, carried: carried.find(({ column, at }) => column === each.column && at === each.at) }));
  return noted.length > 0 ? { requests: { noted: noted.toSorted((a, b) => a.at - b.at), stamps } } : {};
}
