import { join } from 'node:path';
import type { AuthFile } from '../../../shared/host/logins';
import { peekJson } from '../disk/peek';
import { readSmallFile } from '../disk/small-file';

export function readAuthFile(home: string): AuthFile {
  const file = join(home, 'auth.json');
  const read = readSmallFile(file);
  if (!read || 'cause' in read) return { file, ...read };
  const content = peekJson(file);
  return content === undefined ? { file, cause: 'syntax' } : { file, content };
}
