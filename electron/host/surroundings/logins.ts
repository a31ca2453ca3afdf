import { join, resolve } from 'node:path';
import type { Login, Surroundings, UnreadableFile } from '../../../shared/capabilities/surroundings';
import { readSmallFile } from './small-file';

export const fieldOf = (json: unknown, key: string): unknown =>
  isObject(json) && Object.hasOwn(json, key) ? Reflect.get(json, key) : undefined;

const isObject = (json: unknown): json is object => typeof json === 'object' && json !== null && !Array.isArray(json);

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function describe(entry: object) {
  const has = (key: string) =>
    [entry, fieldOf(entry, 'tokens')]
      .map((holder) => fieldOf(holder, key))
      .some((token) => typeof token === 'string' && token.trim() !== '');
  const expiry = fieldOf(entry, 'expires_at');
  // Hermes reads a time without a zone as UTC.
  const expiresAt =
    typeof expiry === 'string'
      ? Date.parse(/:\d\d(\.\d+)?$/.test(expiry) && !/[+-]\d\d:\d\d$/.test(expiry) ? `${expiry}Z` : expiry)
      : 0;
  return { accessToken: has('access_token'), refreshToken: has('refresh_token'), unexpired: expiresAt > Date.now() };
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
    const store = 'text' in read ? parseJson(read.text) : undefined;
    if (store === undefined) unreadable.push({ file, holds: 'logins', cause: 'cause' in read ? read.cause : 'syntax' });

    for (const provider of providers) {
      const add = (entry: unknown, pooled: boolean) => {
        if (isObject(entry)) logins.push({ provider, file, inherited, pooled, ...describe(entry) });
      };
      add(fieldOf(fieldOf(store, 'providers'), provider), false);
      const pool = fieldOf(fieldOf(store, 'credential_pool'), provider);
      if (Array.isArray(pool)) for (const entry of pool) add(entry, true);
    }
  }
  return { authFiles, logins, unreadable };
}
