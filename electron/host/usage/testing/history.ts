import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import sqlite from 'node-sqlite3-wasm';
import { STATE_SCHEMA } from './schema';

type Row = Record<string, string | number | null>;
export interface Session {
  readonly row: Row;
  readonly messages: readonly Row[];
}

const NOW = Math.floor(Date.now() / 1000);
let calls = 0;

export const daysAgo = (days: number): number => NOW - days * 86_400;

/** A request and the result of the call that it made. */
export function call(tool: string | null, age = 1, content = '{"output": "private words"}'): Row[] {
  const timestamp = daysAgo(age) + ++calls / 1000;
  return [
    { role: 'assistant', content: 'private words', timestamp },
    { role: 'tool', tool_name: tool, tool_call_id: 'call_0', content, timestamp },
  ];
}

export const refusal = (tool: string): string =>
  `{"error": "The user switched ${tool} off here in Toolboard. It was not run; do not retry."}`;

export const session = (id: string, source: string, messages: Row[][], more: Row = {}): Session => ({
  row: { id, source, ...more },
  messages: messages.flat(),
});

/** Enough history to call something unused: twelve conversations on as many days, each with these calls. */
export const habit = (source: string, tools: readonly string[], more: Row = {}): Session[] =>
  Array.from({ length: 12 }, (_, day) =>
    session(
      `${source}-${++calls}`,
      source,
      tools.map((tool) => call(tool, day + 0.5)),
      more,
    ),
  );

/** Writes a home's `state.db`, after running `sql` on the empty tables. */
export function writeHistory(home: string, sessions: readonly Session[], sql = ''): void {
  mkdirSync(home, { recursive: true });
  const database = new sqlite.Database(join(home, 'state.db'));
  const insert = (table: string, row: Row) =>
    database.run(
      `INSERT INTO ${table} (${Object.keys(row).join()}) VALUES (${Object.keys(row).fill('?').join()})`,
      Object.values(row),
    );
  database.exec(
    `PRAGMA synchronous = OFF; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; BEGIN; ${STATE_SCHEMA} ${sql}`,
  );
  for (const { row, messages } of sessions) {
    insert('sessions', row);
    for (const message of messages) insert('messages', { ...message, session_id: row.id! });
  }
  database.exec('COMMIT');
  database.close();
}
