import * as z from 'zod/mini';
import { ALL_KINDS } from '../config/limit-kinds';
import type { Effect, LimitChange } from '../contract/views';
import { worded } from '../views/limit-changes';

const names = z.array(z.string());
const lists = z.optional(z.record(z.string(), names));

const fields = z.object({
  surfaces: names,
  gained: names,
  lost: names,
  tokens: z.number(),
  waiting: z.optional(z.array(z.object({ toolset: z.string(), comesOn: z.boolean() }))),
  locked: z.optional(z.boolean()),
  owners: z.optional(names),
  limits: z.optional(
    z.array(
      z.object({
        kind: z.string(),
        before: lists,
        after: lists,
        from: z.optional(z.string()),
        areGuests: z.optional(z.boolean()),
      }),
    ),
  ),
});

function effectOf({ surfaces, locked, owners, limits = [], ...tools }: z.infer<typeof fields>): Effect {
  const changes: LimitChange[] = [];
  if (locked !== undefined) changes.push(locked ? { kind: 'lock', after: {} } : { kind: 'lock', before: {} });
  if (owners) changes.push({ kind: 'owners', after: { ids: owners } });
  for (const { kind: name, ...versions } of limits) {
    // A later Toolboard may have stored a kind that this one cannot word. The save's diff still shows it.
    const kind = ALL_KINDS.find((each) => each === name);
    if (kind) changes.push({ kind, ...versions });
  }
  return { columns: surfaces, ...tools, limits: changes.map((change) => worded(change)) };
}

/** Reads what `effectJson` wrote. */
export const storedEffect = z.pipe(fields, z.transform(effectOf));
