import type { Failure } from '../../shared/host/host';
import { say, type Message, type MessageId } from '../../shared/messages';

export const CAUSES = new Map<string, MessageId>([
  ['EACCES', 'host.cause.noPermission'],
  ['EPERM', 'host.cause.noPermission'],
  ['EBUSY', 'host.cause.mounted'],
  ['EDQUOT', 'host.cause.quota'],
  ['EFBIG', 'host.cause.fileSizeLimit'],
  ['EIO', 'host.cause.diskFault'],
  ['EISDIR', 'host.cause.folder'],
  ['ELOOP', 'host.cause.linkLoop'],
  ['EMFILE', 'host.cause.tooManyOpen'],
  ['ENAMETOOLONG', 'host.cause.pathTooLong'],
  ['ENFILE', 'host.cause.tooManyOpen'],
  ['ENOENT', 'host.cause.missing'],
  ['ENOMEM', 'host.cause.outOfMemory'],
  ['ENOSPC', 'host.cause.diskFull'],
  ['ENOTDIR', 'host.cause.notAFolder'],
  ['EROFS', 'host.cause.readOnlyDisk'],
]);

export const fail = (id: MessageId, values?: Message['values']): Failure => ({
  kind: 'failed',
  message: say(id, values),
});

/** The system's name for a failed call, such as `ENOENT`. */
export const codeOf = (error: unknown): string | undefined =>
  error instanceof Error && 'syscall' in error && 'code' in error ? String(error.code) : undefined;

/** Whether a rename failed because another program has the file open. Windows reports that as a lack of permission. */
export const isHeld = (error: unknown): boolean =>
  process.platform === 'win32' &&
  error instanceof Error &&
  'syscall' in error &&
  error.syscall === 'rename' &&
  ['EPERM', 'EACCES', 'EBUSY'].includes(codeOf(error) ?? '');

/** Says in plain words why a system call failed. Any other error is a bug, and is thrown again. */
export function causeOf(error: unknown): Message {
  const code = codeOf(error);
  if (code === undefined) throw error;
  if (isHeld(error)) return say('host.cause.held');
  const id = CAUSES.get(code);
  return id ? say(id) : say('host.cause.system', { error: code });
}
