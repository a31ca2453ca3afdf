// Reads files that other programs write. A file that is missing, damaged or too large reads as undefined, and never
// throws.
import { lstatSync, readdirSync, readFileSync, realpathSync, statSync, type Stats } from 'node:fs';
import { isRecord } from '../../../shared/host/lenient';

const MAX_PEEK_BYTES = 32 * 2 ** 20;

export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

export const peekStats = (path: string): Stats | undefined => attempt(() => statSync(path, { throwIfNoEntry: false }));

/** Whether a path surely does not exist. One that we may not look at does not count as absent. */
export const isAbsent = (path: string): boolean => attempt(() => !lstatSync(path, { throwIfNoEntry: false })) ?? false;

export const isFolder = (path: string): boolean => peekStats(path)?.isDirectory() ?? false;

export const realPath = (path: string): string => attempt(() => realpathSync.native(path)) ?? path;

export const peekNames = (folder: string): string[] => attempt(() => readdirSync(folder).sort()) ?? [];

export function peekBytes(path: string, maxBytes = MAX_PEEK_BYTES): Buffer | undefined {
  const stats = peekStats(path);
  return stats?.isFile() && stats.size <= maxBytes ? attempt(() => readFileSync(path)) : undefined;
}

export function peekText(path: string, maxBytes?: number): string | undefined {
  const bytes = peekBytes(path, maxBytes);
  return bytes && attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
}

export function peekJson(path: string): unknown {
  const text = peekText(path);
  return text === undefined ? undefined : attempt((): unknown => JSON.parse(text));
}

export const asRecord = (value: unknown): Readonly<Record<string, unknown>> => (isRecord(value) ? value : {});

export const asText = (value: unknown): string | undefined => (typeof value === 'string' && value ? value : undefined);
