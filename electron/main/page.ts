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

/** Under `file:` the page could read the whole disk, and V8 would not cache its code. Call before `ready`. */
export function registerScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/** Serves the built renderer. A request is looked up among its files and never becomes a path. */
export function servePage(folder: string): void {
  const files = new Map(readdirSync(folder).map((name) => [`${ORIGIN}/${name}`, join(folder, name)]));
  // `protocol.handle` would load all of Node's fetch while the window waits.
  protocol.registerBufferProtocol(SCHEME, ({ url }, respond) => {
    const path = files.get(url);
    if (!path) return respond({ statusCode: 404, data: Buffer.alloc(0) });
    const headers = { 'content-security-policy': POLICY };
    respond({ data: readFileSync(path), mimeType: TYPES.get(extname(path)), charset: 'utf-8', headers });
  });
}
