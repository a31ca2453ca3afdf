// Reading files that belong to others: whatever is missing, damaged or oversized is simply absent.
import { readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';

const MAX_PEEK_BYTES = 32 * 2 ** 20;

export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const peekStats = (path: string): Stats | undefined => attempt(() => statSync(path, { throwIfNoEntry: false }));

export const isFolder = (path: string): boolean => peekStats(path)?.isDirectory() ?? false;

export const realPath = (path: string): string => attempt(() => realpathSync.native(path)) ?? path;

export const peekNames = (folder: string): string[] => attempt(() => readdirSync(folder).sort()) ?? [];

export function peekBytes(path: string, maxBytes = MAX_PEEK_BYTES): Buffer | undefined {
  const stats = peekStats(path);
  return stats?.isFile() && stats.size <= maxBytes ? attempt(() => readFileSync(path)) : undefined;
}

const textOf = (bytes: Buffer | undefined): string | undefined =>
  bytes && attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));

export const peekText = (path: string, maxBytes?: number): string | undefined => textOf(peekBytes(path, maxBytes));

export const jsonOf = (text: string | undefined): unknown =>
  text === undefined ? undefined : attempt((): unknown => JSON.parse(text));

export const peekJson = (path: string): unknown => jsonOf(peekText(path));

/** For a large file that is polled: it is parsed again only when its bytes have changed. */
export function peekParsed<Parsed>(parse: (text: string | undefined) => Parsed): (path: string | undefined) => Parsed {
  let last: { bytes?: Buffer; parsed: Parsed } | undefined;
  return (path) => {
    const bytes = path === undefined ? undefined : peekBytes(path);
    if (!bytes || !last?.bytes?.equals(bytes)) last = { bytes, parsed: parse(textOf(bytes)) };
    return last.parsed;
  };
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const asRecord = (value: unknown): Readonly<Record<string, unknown>> => (isRecord(value) ? value : {});

export const asList = (value: unknown): readonly unknown[] => (Array.isArray(value) ? value : []);

export const asText = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);

export const asNames = (value: unknown): string[] => asList(value).flatMap((item) => asText(item)?.trim() || []);
