// SQLite never opens Hermes' files where they lie: it would leave files of its own beside them.
import { accessSync, constants, createReadStream, mkdtempSync, realpathSync, statSync } from 'node:fs';
import { copyFile, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import type { UsageFile, UsageQuestion } from '../../../shared/host/usage';
import { peekStats } from '../disk/peek';
import { discard } from '../disk/scratch';
import { causeOf, codeOf } from '../faults';
import { listProfiles, profilesBeside, type Location } from '../locate';
import type { Reply } from './sqlite';

const ATTEMPTS = 4;
const PAUSE_MS = 100;
const LOG_HEADER_BYTES = 32;

/** It moves when Hermes writes its log into the database, after which an earlier copy of that log no longer fits. */
function stampOf(path: string): string {
  const { ino, size, mtimeNs } = statSync(path, { bigint: true });
  return `${ino} ${size} ${mtimeNs}`;
}

const hasContent = (path: string): boolean => (peekStats(path)?.size ?? 0) > 0;

const headerOf = (log: string) => buffer(createReadStream(log, { end: LOG_HEADER_BYTES - 1 }));

/** A log may grow while it is copied. One that Hermes starts anew meanwhile gets another header. */
async function copyLog(log: string, copy: string): Promise<boolean> {
  try {
    await copyFile(log, copy);
    return (await headerOf(copy)).equals(await headerOf(log));
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') throw error;
    return !hasContent(copy);
  }
}

/** Without a link, the database is copied whole. Gives nothing if it changed meanwhile. */
async function attemptOn(path: string, values: object, isLinked: boolean): Promise<Reply | undefined> {
  const { rowsOf } = await import('./sqlite');
  const folder = mkdtempSync(join(tmpdir(), 'toolboard-usage-'));
  try {
    const stamp = stampOf(path);
    await (isLinked ? symlink : copyFile)(path, join(folder, 'state.db'));
    const isWhole = await copyLog(`${path}-wal`, join(folder, 'state.db-wal'));
    if (!isWhole || hasContent(`${path}-journal`) || stampOf(path) !== stamp) return undefined;
    const reply = await rowsOf(folder, values);
    return isLinked && stampOf(path) !== stamp ? undefined : reply;
  } finally {
    discard(folder);
  }
}

async function countIn(file: Pick<UsageFile, 'path' | 'isOwn'>, values: object): Promise<UsageFile> {
  try {
    accessSync(file.path, constants.R_OK);
    if (!statSync(file.path).isFile()) return { ...file, kind: 'rejected', error: 'file is not a database' };
    // The log lies beside the file that a link leads to.
    const path = realpathSync(file.path);
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      // A link spares copying gigabytes, but holds only if Hermes is quiet for the whole count. On Windows it takes a privilege.
      const reply = await attemptOn(path, values, attempt === 0 && process.platform !== 'win32');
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
