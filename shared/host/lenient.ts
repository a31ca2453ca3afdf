// Schemas for files that belong to others: a part that does not fit is left out, and the rest is read.
import * as z from 'zod/mini';

const anyList = z.catch(z.array(z.unknown()), []);

export const listOf = <Item>(item: z.ZodMiniType<Item>) =>
  z.pipe(
    anyList,
    z.transform((items) => items.flatMap((each) => item.safeParse(each).data ?? []) as Item[]),
  );

/** As pairs, since a key may be `__proto__`. */
export const entriesOf = <Item>(item: z.ZodMiniType<Item>) =>
  z.pipe(
    z.catch(z.custom<object>(isRecord), {}),
    z.transform((record) =>
      Object.entries(record).flatMap(([key, value]) => {
        const result = item.safeParse(value);
        return result.success ? [[key, result.data] as const] : [];
      }),
    ),
  );

export const maybe = <Value>(schema: z.ZodMiniType<Value>) => z.catch(z.optional(schema), undefined);

/** Only whether there is a text that is not blank. The text itself may be a secret, and is dropped. */
export const isFilled = z.pipe(
  maybe(z.string()),
  z.transform((text) => Boolean(text?.trim())),
);

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const names = listOf(z.string().check(z.trim(), z.minLength(1)));

/** An id, which JSON may hold as text or as a number. */
export const anyId = maybe(z.pipe(z.union([z.string(), z.number()]), z.transform(String)));

/** The latest time that a `Date` can hold, in milliseconds. A stored time beyond it is damage. */
export const LATEST_TIME = 8.64e15;
