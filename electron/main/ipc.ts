import { ipcMain, type IpcMainInvokeEvent, type WebContents } from 'electron';
import type * as z from 'zod/mini';
import type { Api } from '../../shared/contract/api';
import type { Backend } from '../../shared/contract/backend';
import { ORIGIN } from './page';

type Schemas = Record<string, z.ZodMiniType>;

const isFrom = (page: WebContents, { senderFrame }: IpcMainInvokeEvent) =>
  senderFrame === page.mainFrame && senderFrame.origin === ORIGIN;

/** The one way into the main process: it answers only our own page, and only arguments that fit the schema. */
export function answer<Schema extends z.ZodMiniType>(
  page: WebContents,
  channel: string,
  schema: Schema,
  handler: (argument: z.infer<Schema>) => unknown,
): void {
  ipcMain.handle(channel, (event, argument: unknown) => {
    if (!isFrom(page, event)) throw new Error(`Refused ${channel}: unknown sender`);
    const parsed = schema.safeParse(argument);
    if (!parsed.success) throw new Error(`Refused ${channel}: malformed argument`);
    return handler(parsed.data);
  });
}

/**
 * Answers every call of one API over IPC. `current` is called each time, because opening another config replaces the
 * board.
 */
export function serve<Calls extends Schemas>(
  page: WebContents,
  api: keyof Backend,
  schemas: Calls,
  current: () => Api<Calls, Record<keyof Calls, unknown>>,
): void {
  for (const [call, schema] of Object.entries(schemas)) {
    // The cast is safe: the schema has the same key as the call, so it lets through only that call's argument.
    answer(page, `${api}.${call}`, schema, (argument) => current()[call as keyof Calls](argument as never));
  }
}
