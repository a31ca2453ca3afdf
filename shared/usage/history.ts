import type { Failure } from '../host/host';
import { countsSchema, type CallerCounts, type UsageFile } from '../host/usage';
import { say, type Message } from '../messages';

/**
 * The newest version of Hermes' database schema that we trust. Hermes 0.20 has 26, and later releases keep its columns,
 * but far later they may mean something else.
 */
const NEWEST_SCHEMA = 49;

export interface History {
  readonly kind: 'read';
  readonly callers: readonly CallerCounts[];
  /** Why other profiles' databases gave no counts. They may hold the calls of routed chats. */
  readonly gaps: readonly Message[];
}

function callersIn(file: UsageFile): CallerCounts[] | Message {
  const { path } = file;
  if (file.kind === 'missing') return [];
  if (file.kind === 'busy') return say('usage.failed.busy', { path });
  if (file.kind === 'unreadable') return say('host.cannotRead', { path, cause: file.cause });
  if (file.kind === 'rejected') {
    if (/^no such (table|column)/u.test(file.error)) return say('usage.failed.unfamiliar', { path });
    return say(file.error.startsWith('unable to open') ? 'usage.failed.closed' : 'usage.failed.damaged', { path });
  }
  const [head, ...callers] = countsSchema.safeParse(file.rows.map((row): unknown => JSON.parse(row))).data ?? [];
  return head && (head.schema ?? 0) <= NEWEST_SCHEMA ? callers : say('usage.failed.unfamiliar', { path });
}

/** The counts of all profiles' databases together. A profile that only serves routed chats may have none of its own. */
export function historyIn(files: readonly UsageFile[]): History | Failure {
  const outcomes = files.map((file) => ({ file, found: callersIn(file) }));
  const callers = outcomes.flatMap(({ found }) => (Array.isArray(found) ? found : []));
  const own = outcomes.find(({ file }) => file.isOwn);
  if (!own) return { kind: 'failed', message: say('usage.failed.no-home') };
  if (!Array.isArray(own.found)) return { kind: 'failed', message: own.found };
  if (own.file.kind === 'missing' && callers.length === 0)
    return { kind: 'failed', message: say('usage.failed.missing', { path: own.file.path }) };
  return { kind: 'read', callers, gaps: outcomes.flatMap(({ found }) => (Array.isArray(found) ? [] : found)) };
}
