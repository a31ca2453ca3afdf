import type { Outcome, Store } from './host';

/** Toolboard's own files are JSON with a `format` number. One that is damaged, or of another format, reads as absent. */
export async function readStored(
  store: Store,
  name: string,
  format: number,
): Promise<Record<string, unknown> | undefined> {
  try {
    const value: unknown = JSON.parse((await store.read(name)) ?? 'null');
    return typeof value === 'object' && value !== null && 'format' in value && value.format === format
      ? value
      : undefined;
  } catch {
    return undefined;
  }
}

export const writeStored = (store: Store, name: string, format: number, fields: object): Promise<Outcome> =>
  store.write(name, `${JSON.stringify({ format, ...fields })}\n`);

export const isText = (value: unknown): value is string => typeof value === 'string';
export const isTextList = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);
export const isTime = (value: unknown): value is string => isText(value) && !Number.isNaN(Date.parse(value));
