import type * as z from 'zod/mini';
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

/** One that does not fit the schema reads as absent too. */
export async function readChecked<Schema extends z.ZodMiniType>(
  store: Store,
  name: string,
  format: number,
  schema: Schema,
): Promise<z.output<Schema> | undefined> {
  return schema.safeParse(await readStored(store, name, format)).data;
}
