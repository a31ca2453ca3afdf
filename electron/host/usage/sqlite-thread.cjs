// Runs one query in a worker thread, which sqlite.ts starts from this file's text.
const fs = require('node:fs');
const { constants, setPriority } = require('node:os');
const { basename } = require('node:path');
const { compileFunction } = require('node:vm');
const { parentPort, workerData } = require('node:worker_threads');

/** @type {Record<string, number | undefined>} */
const descriptors = { 'state.db': workerData.database, 'state.db-wal': workerData.log };

/** @param {string} path */
function descriptorOf(path) {
  const descriptor = descriptors[basename(path)];
  if (descriptor === undefined) throw new Error('no such file');
  return descriptor;
}

/**
 * The file system that the SQLite library is given. It holds only the two files that read.ts has opened, which need no
 * name on disk, and it has no call that writes. So SQLite can leave nothing behind, not even its lock folder.
 */
const openFilesOnly = {
  constants: fs.constants,
  fstatSync: fs.fstatSync,
  readSync: fs.readSync,
  openSync: descriptorOf,
  accessSync: descriptorOf,
  // The library reads its WebAssembly by this call, and nothing else.
  readFileSync: () => Buffer.from(workerData.engine, 'base64'),
  mkdirSync() {},
  rmdirSync() {},
  unlinkSync() {},
  closeSync() {},
};

/** @returns {typeof import('node-sqlite3-wasm')} */
function loadLibrary() {
  const library = { exports: /** @type {any} */ ({}) };
  const requireInLibrary = (/** @type {string} */ name) => (name === 'node:fs' ? openFilesOnly : require(name));
  compileFunction(workerData.library, ['module', 'require', '__dirname'])(library, requireInLibrary, '.');
  return library.exports;
}

function rowsOf() {
  const database = new (loadLibrary().Database)('state.db', { readOnly: true });
  // This build has no shared memory, so it reads a write-ahead log only if it thinks that it has the database to itself.
  database.exec('PRAGMA locking_mode = EXCLUSIVE');
  if (!database.get("SELECT 1 FROM sqlite_schema WHERE name = 'session_admissions'"))
    database.exec(workerData.standIns);
  return database.all(workerData.sql, workerData.values).flatMap(Object.values);
}

try {
  // The window's clicks come before counting. Only on Linux is a priority the thread's, and not the whole process's.
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
  parentPort?.postMessage({ rows: rowsOf() });
} catch (error) {
  parentPort?.postMessage({ error: error instanceof Error ? error.message : String(error) });
}
