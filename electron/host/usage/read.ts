// Counts the calls in each profile's `state.db` while Hermes may be writing to it. The database holds every chat, so
// any copy of it is a file without a name, which cannot be left behind.
import {
  accessSync,
  closeSync,
  constants,
  createReadStream,
  openSync,
  readSync,
  realpathSync,
  statSync,
} from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { UsageFile, UsageQuestion } from '../../../shared/host/usage';
import { say } from '../../../shared/messages';
import { peekStats } from '../disk/peek';
import { causeOf, codeOf } from '../faults';
import { listProfiles, profilesBeside, type Location } from '../locate';
import { copyInto, openNamelessFile } from './nameless-copy';
import type { Reply } from './sqlite';

const ATTEMPTS = 4;
const PAUSE_MS = 100;
const LOG_HEADER_BYTES = 32;

/** The stamp changes when Hermes writes its log into the database. An earlier copy of the log then no longer fits. */
function stampOf(path: string): string {
  const { ino, size, mtimeNs } = statSync(path, { bigint: true });
  return `${ino} ${size} ${mtimeNs}`;
}

const hasContent = (path: string): boolean => (peekStats(path)?.size ?? 0) > 0;

/**
 * Copies a write-ahead log, and tells whether the copy is usable. The log may grow meanwhile, which does no harm. If
 * Hermes starts it anew, it gets another header.
 */
async function copyLog(log: string, copy: number): Promise<boolean> {
  try {
    await copyInto(copy, log);
    const header = Buffer.alloc(LOG_HEADER_BYTES);
    const length = readSync(copy, header, { position: 0 });
    return header.subarray(0, length).equals(await buffer(createReadStream(log, { end: LOG_HEADER_BYTES - 1 })));
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    return false;
  }
}

/** Reads the database where it lies, or from a copy. Gives nothing if it changed meanwhile. */
async function attemptOn(path: string, values: object, inPlace: boolean): Promise<Reply | undefined> {
  const { rowsOf } = await import('./sqlite');
  const stamp = stampOf(path);
  const database = inPlace ? openSync(path, 'r') : openNamelessFile();
  let log: number | undefined;
  try {
    if (!inPlace) await copyInto(database, path);
    const hasLog = hasContent(`${path}-wal`);
    // SQLite opens the log of a database in WAL mode even if there is none, so it always gets one.
    log = openNamelessFile();
    if (hasLog && !(await copyLog(`${path}-wal`, log))) return undefined;
    if (hasContent(`${path}-journal`) || stampOf(path) !== stamp) return undefined;
    const reply = await rowsOf(database, log, values);
    return inPlace && stampOf(path) !== stamp ? undefined : reply;
  } finally {
    closeSync(database);
    if (log !== undefined) closeSync(log);
  }
}

async function countIn(file: Pick<UsageFile, 'path' | 'isOwn'>, values: object): Promise<UsageFile> {
  try {
    accessSync(file.path, constants.R_OK);
    if (!statSync(file.path).isFile()) return { ...file, kind: 'rejected', error: 'file is not a database' };
    // The log lies beside the file that a link leads to.
    const path = realpathSync(file.path);
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      // Reading in place spares copying gigabytes, but works only if Hermes leaves the file alone for the whole count.
      const reply = await attemptOn(path, values, attempt === 0);
      if (reply && 'outOfMemory' in reply) return { ...file, kind: 'unreadable', cause: say('host.cause.outOfMemory') };
      if (reply)
        return 'rows' in reply ? { ...file, kind: 'counted', ...reply } : { ...file, kind: 'rejected', ...reply };
      await sleep(PAUSE_MS);
    }
    return { ...file, kind: 'busy' };
  } catch (error) {
    if (codeOf(error) === 'ENOENT' && !peekStats(file.path)) return { ...file, kind: 'missing' };
    return { ...file, kind: 'unreadable', cause: causeOf(error) };
  }
}

export async function readUsage(location: Location, { since, tools }: UsageQuestion): Promise<UsageFile[]> {
  const { profile = '' } = location;
  const others = profilesBeside(location).filter((each) => each.profile !== profile);
  const values = {
    ':since': since,
    ':profile': profile,
    ':profiles': JSON.stringify(listProfiles(location)),
    ':tools': JSON.stringify(tools),
  };
  const files: UsageFile[] = [];
  for (const { home, profile: keeper = '' } of [location, ...others]) {
    if (home === undefined) continue;
    const file = { path: join(home, 'state.db'), isOwn: keeper === profile };
    files.push(await countIn(file, { ...values, ':keeper': keeper }));
  }
  return files;
}
