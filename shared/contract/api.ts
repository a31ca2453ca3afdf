import type * as z from 'zod/mini';

/** Calls that take one object, typed by the same schemas that check it at run time. */
export type Api<Arguments extends Record<string, z.ZodMiniType>, Results extends Record<keyof Arguments, unknown>> = {
  readonly [Call in keyof Arguments]: (argument: z.infer<Arguments[Call]>) => Promise<Results[Call]>;
};
