import * as z from 'zod/mini';
import type { Outcome, Store } from './host';

/**
 * Toolboard's own files are JSON with a `format` number. One that is damaged, or of another format, reads as absent.
 */
export async function readStored<Value>(
  store: Store,
  name: string,
  format: number,
  schema: z.ZodMiniType<Value>,
): Promise<Value | undefined> {
  try {
    return schema.parse(z.looseObject({ format: z.literal(format) }).parse(JSON.parse((await store.read(name)) ?? '')));
  } catch {
    return undefined;
  }
}

export const writeStored = (store: Store, name: string, format: number, fields: object): Promise<Outcome> =>
  store.write(name, `${JSON.stringify({ format, ...fields })}\n`);
