import { join, resolve } from 'node:path';
import type { Login, Surroundings, UnreadableFile } from '../../../shared/host/surroundings';
import { asList, asRecord, asText, attempt } from '../disk/peek';
import { readSmallFile } from '../disk/small-file';

const UTF8 = new TextDecoder('utf-8', { fatal: true });

/** Hermes reads a time without a zone as UTC. */
const timeOf = (text = '') => Date.parse(/[T ][\d:.]+$/.test(text) ? `${text}Z` : text);

function describe(entry: Readonly<Record<string, unknown>>) {
  const has = (key: string) => [entry, asRecord(entry.tokens)].some((holder) => asText(holder[key])?.trim());
  const unexpired = timeOf(asText(entry.expires_at)) > Date.now();
  return { accessToken: has('access_token'), refreshToken: has('refresh_token'), unexpired };
}

/** The logins in a home's auth.json and, for a profile, in the default profile's. */
export function readLogins(
  home: string | undefined,
  root: string | undefined,
  providers: readonly string[],
): Pick<Surroundings, 'authFiles' | 'logins' | 'unreadable'> {
  const homes = home === undefined ? [] : [...new Set([resolve(home), resolve(root ?? home)])];
  const authFiles: string[] = [];
  const logins: Login[] = [];
  const unreadable: UnreadableFile[] = [];

  for (const [at, folder] of homes.entries()) {
    const file = join(folder, 'auth.json');
    const inherited = at > 0;
    const read = readSmallFile(file);
    if (read || !inherited) authFiles.push(file);
    if (!read) continue;
    const store = 'bytes' in read ? attempt((): unknown => JSON.parse(UTF8.decode(read.bytes))) : undefined;
    if (store === undefined) unreadable.push({ file, holds: 'logins', cause: 'cause' in read ? read.cause : 'syntax' });

    for (const provider of providers) {
      const add = (entry: unknown, pooled: boolean) => {
        if (entry) logins.push({ provider, file, inherited, pooled, ...describe(asRecord(entry)) });
      };
      add(asRecord(asRecord(store).providers)[provider], false);
      for (const entry of asList(asRecord(asRecord(store).credential_pool)[provider])) add(entry, true);
    }
  }
  return { authFiles, logins, unreadable };
}
