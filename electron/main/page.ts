import { protocol } from 'electron';
import { readdirSync, readFileSync } from 'node:fs';
import { extname, join } from 'node:path';

const SCHEME = 'toolboard';
export const ORIGIN = `${SCHEME}://app`;
export const PAGE_URL = `${ORIGIN}/index.html`;

const POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "img-src 'self' data:",
  "font-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

const TYPES = new Map([
  ['.html', 'text/html'],
  ['.js', 'text/javascript'],
  ['.css', 'text/css'],
  ['.svg', 'image/svg+xml'],
]);

/**
 * Registers the scheme that serves the page, since under `file:` it could read the whole disk. Call this before
 * `ready`.
 */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer. A request is looked up among its files and never becomes a path. */
export function servePage(folder: string): void {
  const files = new Map(readdirSync(folder).map((name) => [`${ORIGIN}/${name}`, join(folder, name)]));
  protocol.handle(SCHEME, ({ url }) => {
    const path = files.get(url);
    if (!path) return new Response(null, { status: 404 });
    const headers = { 'content-type': `${TYPES.get(extname(path))}; charset=utf-8`, 'content-security-policy': POLICY };
    return new Response(readFileSync(path), { headers });
  });
}
