import { join } from 'node:path';
import { asRecord, asText, peekJson, peekStats } from '../disk/peek';

/** The token that Hermes has stored for a server, while it is valid. Renewing it would spend Hermes' refresh token. */
export function storedToken(home: string | undefined, server: string): string | undefined {
  if (home === undefined) return undefined;
  const name = server.replace(/[^\p{L}\p{N}_-]/gu, '_').replace(/^_+|_+$/g, '');
  const file = join(home, 'mcp-tokens', `${name.slice(0, 128) || 'default'}.json`);
  const { access_token: token, expires_at: at, expires_in: lifetime } = asRecord(peekJson(file));
  const sinceWritten = typeof lifetime === 'number' ? (peekStats(file)?.mtimeMs ?? 0) + lifetime * 1000 : Infinity;
  return (typeof at === 'number' ? at * 1000 : sinceWritten) > Date.now() ? asText(token) : undefined;
}
