import { isUtf8 } from 'node:buffer';
import { createHash } from 'node:crypto';
import { accessSync, constants, existsSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { dirname } from 'node:path';
import { MAX_CONFIG_BYTES } from '../../../shared/config/maximums';
import type { ConfigFile } from '../../../shared/host/host';
import { say, type Message } from '../../../shared/messages';
import { attempt, realPath } from '../disk/peek';
import { causeOf, codeOf, fail } from '../faults';
import type { Location } from '../locate';
import { managedCause } from './managed';

export const CONFIG_LIMIT = { mebibytes: MAX_CONFIG_BYTES / 2 ** 20 };
const ANY_WRITE_BIT = 0o222;

type Content = { readonly bytes?: Buffer; readonly revision: string } | { readonly cause: Message };

const linkTarget = (path: string): string | undefined => attempt(() => readlinkSync(path));

export function readConfig(location: Location, env: NodeJS.ProcessEnv): ConfigFile {
  const path = location.configPath;
  const content = readContent(path);
  if ('cause' in content) return fail('host.cannotRead', { path, cause: content.cause });

  const { bytes, revision } = content;
  if (bytes && !isUtf8(bytes)) {
    const line = firstLineNotUtf8(bytes);
    return { ...fail('host.notUtf8', { path, line }), line };
  }
  const text = new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes);
  const cause = readOnlyCause(location, env);
  const readOnly = cause && say('host.readOnly', { path, cause });
  const linkedTo = linkTarget(path) && realPath(path);
  return {
    kind: 'read',
    text,
    exists: bytes !== undefined,
    revision,
    ...(linkedTo && { linkedTo }),
    ...(readOnly && { readOnly }),
  };
}

function firstLineNotUtf8(bytes: Buffer): number {
  const lines = bytes.toString('latin1').split('\n');
  return lines.findIndex((line) => !isUtf8(Buffer.from(line, 'latin1'))) + 1;
}

export function readContent(path: string): Content {
  try {
    const stats = statSync(path);
    if (!stats.isFile()) return { cause: say(stats.isDirectory() ? 'host.cause.folder' : 'host.cause.special') };
    if (stats.size > MAX_CONFIG_BYTES) return { cause: say('host.cause.tooLarge', CONFIG_LIMIT) };
    const bytes = readFileSync(path);
    return { bytes, revision: createHash('sha256').update(bytes).digest('hex') };
  } catch (error) {
    if (codeOf(error) !== 'ENOENT') return { cause: causeOf(error) };
    const target = linkTarget(path);
    return target === undefined ? { revision: 'missing' } : { cause: say('host.cause.danglingLink', { target }) };
  }
}

export function readOnlyCause(location: Location, env: NodeJS.ProcessEnv): Message | undefined {
  const managed = managedCause(location, env);
  if (managed) return managed;
  const file = realPath(location.configPath);
  if (existsSync(file) && !isWritable(file)) return say('host.cause.readOnlyFile');
  const folder = nearestExisting(dirname(file));
  return isWritable(folder) ? undefined : say('host.cause.readOnlyFolder', { folder });
}

const nearestExisting = (path: string): string =>
  existsSync(path) || dirname(path) === path ? path : nearestExisting(dirname(path));

function isWritable(path: string): boolean {
  try {
    accessSync(path, constants.W_OK);
    const stats = statSync(path);
    // Root may write any file, but a user who took the write permission away wants it left alone. Windows ignores that
    // permission on a folder.
    return (stats.mode & ANY_WRITE_BIT) !== 0 || (process.platform === 'win32' && stats.isDirectory());
  } catch (error) {
    // A file that was deleted since we looked at it does not count as read-only.
    return codeOf(error) === 'ENOENT';
  }
}
