// SQLite as WebAssembly, in a thread of its own. This module is large, so it is loaded only when there is a database.
// oxlint-disable-next-line typescript/triple-slash-reference -- wildcard modules cannot be imported
/// <reference path="../embedded.d.ts" />
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import library from 'node-sqlite3-wasm/dist/node-sqlite3-wasm.js?raw';
import engine from 'node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm?url&inline';
import sql from './usage.sql?raw';
import thread from './sqlite-thread.cjs?raw';

export type Reply = { readonly rows: readonly string[] } | { readonly error: string };

/**
 * Gives the one column of the query on `state.db` in a private folder. The thread's own files go there too, since the
 * app is one bundle. That folder is gone as soon as SQLite holds the files open.
 */
export async function rowsOf(folder: string, values: object): Promise<Reply> {
  writeFileSync(join(folder, 'node-sqlite3-wasm.cjs'), library);
  writeFileSync(join(folder, 'node-sqlite3-wasm.wasm'), engine.slice(engine.indexOf(',') + 1), 'base64');
  writeFileSync(join(folder, 'thread.cjs'), thread);
  const worker = new Worker(join(folder, 'thread.cjs'), { workerData: { sql, values }, execArgv: [] });
  const [[reply]] = await Promise.all([once(worker, 'message') as Promise<[Reply]>, once(worker, 'exit')]);
  return reply;
}
