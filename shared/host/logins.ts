import * as z from 'zod/mini';
import { entriesOf, isFilled, listOf, maybe } from './lenient';
import type { Login, Surroundings, UnreadableFile } from './surroundings';

/** A home's auth.json or, after it, the default profile's. One that is not there has neither `content` nor `cause`. */
export interface AuthFile {
  readonly file: string;
  readonly content?: unknown;
  readonly cause?: UnreadableFile['cause'];
}

/** What the Host finds. It holds the whole auth files, which `withLogins` strips of their tokens. */
export type FoundSurroundings = Omit<Surroundings, 'authFiles' | 'logins'> & { readonly auth: readonly AuthFile[] };

const tokens = { access_token: isFilled, refresh_token: isFilled };
const entry = z.object({ ...tokens, tokens: maybe(z.object(tokens)), expires_at: maybe(z.string()) });
const authSchema = maybe(z.object({ providers: entriesOf(entry), credential_pool: entriesOf(listOf(entry)) }));

/** Hermes reads a time without a zone as UTC. */
const timeOf = (text = '') => Date.parse(/[T ][\d:.]+$/.test(text) ? `${text}Z` : text);

function loginsIn({ file, content }: AuthFile, at: number): Login[] {
  const { providers = [], credential_pool: pools = [] } = authSchema.parse(content) ?? {};
  const login = (provider: string, pooled: boolean, found: z.output<typeof entry>): Login => ({
    provider,
    file,
    inherited: at > 0,
    pooled,
    accessToken: Boolean(found.access_token || found.tokens?.access_token),
    refreshToken: Boolean(found.refresh_token || found.tokens?.refresh_token),
    unexpired: timeOf(found.expires_at) > Date.now(),
  });
  return [
    ...providers.map(([provider, found]) => login(provider, false, found)),
    ...pools.flatMap(([provider, pool]) => pool.map((found) => login(provider, true, found))),
  ];
}

export const withLogins = ({ auth, unreadable, ...rest }: FoundSurroundings): Surroundings => ({
  ...rest,
  authFiles: auth.filter((each, at) => at === 0 || 'content' in each || each.cause).map(({ file }) => file),
  logins: auth.flatMap(loginsIn),
  unreadable: [
    ...unreadable,
    ...auth.flatMap(({ file, cause }) => (cause ? { file, holds: 'logins' as const, cause } : [])),
  ],
});
