import { MAX_CONFIG_BYTES } from '../../../shared/config/maximums';
import type { WriteOutcome } from '../../../shared/host/host';
import { say, type Message } from '../../../shared/messages';
import { peekStats, realPath } from '../disk/peek';
import { replaceFile } from '../disk/replace-file';
import { fail } from '../faults';
import type { Location } from '../locate';
import { CONFIG_LIMIT, readContent, readOnlyCause } from './read';

export async function writeConfig(
  location: Location,
  text: string,
  baseRevision: string,
  env: NodeJS.ProcessEnv,
): Promise<WriteOutcome> {
  const path = location.configPath;
  const refuse = (cause: Message) => fail('host.notSaved', { path, cause });
  const target = realPath(path);
  const like = peekStats(target);
  const isUnchanged = () => {
    const content = readContent(path);
    // Hashing a large file takes a while, so a last `stat` catches a write that was made meanwhile.
    const now = peekStats(path);
    const isSameFile = now?.ino === like?.ino && now?.ctimeMs === like?.ctimeMs;
    return 'revision' in content && content.revision === baseRevision && isSameFile;
  };

  if (!isUnchanged()) return { kind: 'changed-on-disk' };
  const readOnly = readOnlyCause(location, env);
  if (readOnly) return refuse(readOnly);
  if (like && like.nlink > 1) return refuse(say('host.cause.hardLinked'));
  if (Buffer.byteLength(text) > MAX_CONFIG_BYTES) return refuse(say('host.cause.wouldBeTooLarge', CONFIG_LIMIT));

  const result = await replaceFile(target, text, { like, stillWanted: isUnchanged });
  if (result === 'replaced') return { kind: 'done' };
  return result === 'superseded' ? { kind: 'changed-on-disk' } : refuse(result.cause);
}
