import { execFileSync } from 'node:child_process';
import { STATE_SCHEMA } from '../electron/host/usage/testing/schema';

const MESSAGES = 1_000_000;
const PER_SESSION = 50;
const TOOLS = ['terminal', 'read_file', 'patch', 'search_files', 'web_search', 'todo', 'mcp__service_0__get_page'];

const numbers = (count: number) =>
  `WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i + 1 < ${count})`;
const pick = (names: readonly string[], by: string) =>
  `json_extract('${JSON.stringify(names)}', '$[' || (${by} % ${names.length}) || ']')`;

/** Every message is from the last 29 days, so that counting 30 days skips none. Every tenth session is a subagent's. */
const FILL = `
${numbers(MESSAGES / PER_SESSION)}
INSERT INTO sessions (id, source, chat_id, chat_type, user_id, parent_session_id)
SELECT printf('20260101_120000_%08x', i),
  CASE i % 10 WHEN 9 THEN 'subagent' ELSE ${pick(['cli', 'desktop', 'telegram', 'discord', 'slack', 'cron', 'acp'], 'i')} END,
  i % 200, 'dm', i % 200, CASE i % 10 WHEN 9 THEN printf('20260101_120000_%08x', i - 1) END
FROM n;
${numbers(MESSAGES)}
INSERT INTO messages (session_id, role, content, tool_call_id, tool_name, timestamp)
SELECT printf('20260101_120000_%08x', i / ${PER_SESSION}),
  CASE WHEN i % 10 = 0 THEN 'user' WHEN i % 2 THEN 'assistant' ELSE 'tool' END,
  printf('{"output": "%.*c", "error": null}', CASE WHEN i % 2 THEN 150 WHEN i % 100 = 2 THEN 20000 ELSE 800 END, 'x'),
  CASE WHEN i % 10 AND i % 2 = 0 THEN printf('call_%024d', i) END,
  CASE WHEN i % 10 AND i % 2 = 0 THEN ${pick(TOOLS, 'i')} END,
  strftime('%s') - 29 * 86400.0 * (${MESSAGES} - i) / ${MESSAGES}
FROM n;`;

/** Writes a `state.db` of a million messages, with the `sqlite3` program. */
export function writeLongHistory(path: string): void {
  const input = `PRAGMA synchronous = OFF; BEGIN; ${STATE_SCHEMA} ${FILL} COMMIT; PRAGMA journal_mode = WAL;`;
  execFileSync('sqlite3', ['-bail', path], { input });
}
