// SQLite as WebAssembly, in a thread of its own. This module is large, so it is loaded only when there is a database.
// oxlint-disable-next-line typescript/triple-slash-reference -- wildcard modules cannot be imported
/// <reference path="../embedded.d.ts" />
import { once } from 'node:events';
import { MessageChannel, Worker } from 'node:worker_threads';
import library from 'node-sqlite3-wasm/dist/node-sqlite3-wasm.js?raw';
import engineUrl from 'node-sqlite3-wasm/dist/node-sqlite3-wasm.wasm?url&inline';
import { attempt } from '../disk/peek';
import standIns from './stand-ins.sql?raw';
import sql from './usage.sql?raw';
import thread from './sqlite-thread.cjs?raw';

export type Reply = { readonly rows: readonly string[] } | { readonly error: string } | { readonly outOfMemory: true };

/** How SQLite, WebAssembly and Node each say that memory has run out. */
const OUT_OF_MEMORY = /out.of.memory|allocation failed|ERR_WORKER_INIT_FAILED/iu;

/** Enough to start a thread, and for the 200 MB that counting a long history may take. */
const NEEDED_BYTES = 256 * 2 ** 20;

/**
 * If there is no memory to start a thread, V8 aborts the whole process, with no error to catch. So this first asks for
 * the memory, without using it. Transferring it to a closed port gives it back at once.
 */
function hasRoomForThread(): boolean {
  const room = attempt(() => new ArrayBuffer(NEEDED_BYTES));
  const { port1: port } = new MessageChannel();
  port.close();
  if (room) port.postMessage(null, [room]);
  return room !== undefined;
}

/** Runs `usage.sql` on a database and its write-ahead log, which are given as open file descriptors. */
export async function rowsOf(database: number, log: number, values: object): Promise<Reply> {
  if (!hasRoomForThread()) return { outOfMemory: true };
  const engine = engineUrl.slice(engineUrl.indexOf(',') + 1);
  try {
    const worker = new Worker(thread, {
      eval: true,
      execArgv: [],
      // The thread compiles little JavaScript, and V8 would reserve far more for it than NEEDED_BYTES.
      resourceLimits: { codeRangeSizeMb: 8 },
      workerData: { library, engine, database, log, sql, standIns, values },
    });
    const [[reply]] = await Promise.all([once(worker, 'message') as Promise<[Reply]>, once(worker, 'exit')]);
    return 'error' in reply && OUT_OF_MEMORY.test(reply.error) ? { outOfMemory: true } : reply;
  } catch (error) {
    if (error instanceof Error && 'code' in error && OUT_OF_MEMORY.test(String(error.code)))
      return { outOfMemory: true };
    throw error;
  }
}
