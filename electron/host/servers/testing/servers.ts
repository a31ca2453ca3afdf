import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));

export const EVERYTHING = path('../../../../node_modules/@modelcontextprotocol/server-everything/dist/index.js');

export const everything = { command: process.execPath, args: [EVERYTHING, 'stdio'] };

export const odd = (...args: string[]) => ({ command: process.execPath, args: [path('odd-server.js'), ...args] });

export const recordedPids = (file: string): number[] =>
  existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean).map(Number) : [];
