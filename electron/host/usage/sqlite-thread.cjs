// Runs in the private folder that sqlite.ts fills.
const { readdirSync, rmdirSync, unlinkSync } = require('node:fs');
const { constants, setPriority } = require('node:os');
const { join } = require('node:path');
const { parentPort, workerData } = require('node:worker_threads');
/** @type {typeof import('node-sqlite3-wasm')} */
const { Database } = require(join(__dirname, 'node-sqlite3-wasm.cjs'));

function removeFolder() {
  for (const entry of readdirSync(__dirname, { withFileTypes: true }))
    (entry.isDirectory() ? rmdirSync : unlinkSync)(join(__dirname, entry.name));
  rmdirSync(__dirname);
}

function rowsOf() {
  const database = new Database(join(__dirname, 'state.db'), { readOnly: true });
  try {
    // This build has no shared memory, and reads a write-ahead log only with the database to itself.
    database.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN; PRAGMA schema_version');
    // Now not even a killed Toolboard leaves a copy behind. Windows keeps a folder whose files are open.
    if (process.platform !== 'win32') removeFolder();
    return database.all(workerData.sql, workerData.values).flatMap(Object.values);
  } finally {
    database.close();
  }
}

try {
  // Clicks come first. Elsewhere a priority is the whole process's.
  if (process.platform === 'linux') setPriority(constants.priority.PRIORITY_LOW);
  parentPort?.postMessage({ rows: rowsOf() });
} catch (error) {
  parentPort?.postMessage({ error: error instanceof Error ? error.message : String(error) });
}
