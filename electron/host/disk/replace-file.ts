import { renameSync, utimesSync, type Stats } from 'node:fs';
import { open, readFile, type FileHandle } from 'node:fs/promises';
import { dirname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { say, type Message } from '../../../shared/messages';
import { causeOf, codeOf } from '../faults';
import { copyWithAccess } from './access';
import { onceReleased } from './held';
import { inheritOwner, makeFolder } from './ownership';
import { attempt, isFolder } from './peek';
import { ABANDONED_AFTER_MS, discard, scratchPath, sweepScratch } from './scratch';

type Replacement = 'replaced' | 'superseded' | { readonly cause: Message };

interface Conditions {
  /** The old file, whose mode, owner and access control list the new one takes. Without it, the new one is private. */
  readonly like?: Stats;
  /**
   * Called right before the rename, while no other Toolboard can write. If it returns false, the file is left alone.
   */
  readonly stillWanted?: () => boolean;
}

/** Gives the file its whole new text in one step, or leaves it alone. */
export async function replaceFile(path: string, text: string, conditions: Conditions = {}): Promise<Replacement> {
  const folder = dirname(path);
  const scratch = scratchPath(folder);
  try {
    makeFolder(folder);
    const claimed = await claim(scratch, conditions.like && path);
    if (!claimed) return { cause: say('host.cause.busy') };
    const cause = await fill(scratch, Buffer.from(text), conditions.like);
    if (cause) return { cause };
    // Hermes and editors take no lock, so a write of theirs between the last check and the rename would be lost. Those
    // two steps therefore follow at once: never put an `await` between them.
    const refusal = await onceReleased((): Replacement | undefined => {
      if (conditions.stillWanted?.() === false) return 'superseded';
      if (!claimed.keepsAccess) return { cause: say('host.cause.accessList') };
      renameSync(scratch, path);
      return undefined;
    });
    if (refusal) return refusal;
  } catch (error) {
    const wasSwept = codeOf(error) === 'ENOENT' && isFolder(folder);
    return { cause: wasSwept ? say('host.cause.busy') : causeOf(error) };
  } finally {
    discard(scratch);
  }
  // Syncing the folder makes the rename outlast a power cut. It fails on Windows, but the new text is in place anyway.
  await withFile(folder, 'r', (handle) => handle.sync()).catch(() => undefined);
  return 'replaced';
}

/**
 * Creates the temporary file, which is also the folder's lock: a writer goes on only if it then sees no other such
 * file. The rename releases the lock. If a slow writer's file was removed as abandoned, that writer has nothing left to
 * rename, so two writers never both succeed.
 */
async function claim(scratch: string, old: string | undefined): Promise<{ keepsAccess: boolean } | undefined> {
  const isAlone = () => isDeepStrictEqual(sweepScratch(dirname(scratch)), [scratch]);
  const deadline = performance.now() + 1.5 * ABANDONED_AFTER_MS;
  do {
    if ((await create(scratch)) && isAlone()) {
      const keepsAccess = old === undefined || copyWithAccess(old, scratch);
      // The copy has the old file's modification time, so another writer may take it for abandoned and remove it.
      attempt(() => utimesSync(scratch, new Date(), new Date()));
      if (isAlone()) return { keepsAccess };
    }
    discard(scratch);
    await sleep(5 + Math.random() * 45);
  } while (performance.now() < deadline);
  return undefined;
}

/**
 * Creates an empty file. Returns false if the one from our last attempt is still there: Windows keeps a deleted file
 * for as long as another process has it open.
 */
const create = (scratch: string) =>
  withFile(scratch, 'wx', async () => true).catch((error: unknown) => {
    if (codeOf(error) === 'EEXIST') return false;
    throw error;
  });

const fill = (scratch: string, bytes: Buffer, like: Stats | undefined) =>
  withFile(scratch, 'r+', async (handle) => {
    await handle.truncate();
    await handle.writeFile(bytes);
    if (!like) inheritOwner(scratch);
    else if (await takeOwner(handle, like)) await handle.chmod(like.mode & 0o7777);
    else return say('host.cause.otherOwner');
    await handle.sync();
    return bytes.equals(await readFile(scratch)) ? undefined : say('host.cause.readBack');
  });

async function takeOwner(handle: FileHandle, { uid, gid }: Stats): Promise<boolean> {
  const own = await handle.stat();
  if (own.uid === uid && own.gid === gid) return true;
  return handle.chown(uid, gid).then(
    () => true,
    () => false,
  );
}

async function withFile<T>(path: string, flags: string, work: (handle: FileHandle) => Promise<T>): Promise<T> {
  const handle = await open(path, flags, 0o600);
  try {
    return await work(handle);
  } finally {
    await handle.close();
  }
}
