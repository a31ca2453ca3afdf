import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, rmSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { createBoard } from '../../../shared/board';
import { writeFiles } from '../testing/folders';
import { PYTHON } from '../testing/plugin';
import { call, daysAgo, refusal, session, writeHistory, type Session } from './testing/history';

const WRITER = `
import sqlite3, sys
database = sqlite3.connect(sys.argv[1], isolation_level=None)
database.executescript(sys.argv[2])
print(flush=True)
sys.stdin.read()
`;
import { hostWith } from '../testing/home';
const ONE_MORE = `INSERT INTO messages (session_id, role, tool_name, timestamp) VALUES ('a', 'tool', 'patch', ${daysAgo(0)});`;

/** Runs statements in another process, which then keeps the database open, as a running Hermes does. */
async function keepOpen(home: string, sql: string) {
  const child = spawn(PYTHON!, ['-c', WRITER, join(home, 'state.db'), sql]);
  const exited = once(child, 'exit');
  const kill = async () => {
    child.kill('SIGKILL');
    await exited;
  };
  onTestFinished(kill);
  await once(child.stdout, 'data');
  return kill;
}

/** Every reader of a database in use notes its place in the `-shm` file. */
const filesOf = (home: string) =>
  readdirSync(home).map((name) => [name, name.endsWith('-shm') || readFileSync(join(home, name)).toString('base64')]);

async function open(sessions?: Session[], sql?: string) {
  const { host, home } = hostWith({ 'config.yaml': 'platform_toolsets:\n  cli: [web]\n' });
  if (sessions) writeHistory(home, sessions, sql);
  return { host, home, usage: (days = 30) => createBoard(host).usage({ days }) };
}
const columnsOf = async (sessions: Session[], sql?: string) => (await (await open(sessions, sql)).usage()).columns;
const ONE = [session('a', 'cli', [call('read_file')])];

test('counts a copied call once, and a subagent with its parent', async () => {
  const [first, second] = [call('read_file'), call('read_file')];
  const columns = await columnsOf([
    session('a', 'telegram', [first, second, second], { end_reason: 'compression' }),
    session('b', 'telegram', [second, call('terminal')], { parent_session_id: 'a' }),
    session('sub', 'subagent', [call('web_search')], { parent_session_id: 'b' }),
    session('subsub', 'subagent', [call('web_search')], { parent_session_id: 'sub' }),
    session('branch', 'telegram', [second], { parent_session_id: 'b' }),
    session('c', 'cli', [second]),
    session('d', 'cli', [call('todo')], { parent_session_id: 'c', model_config: '{"_delegate_from": "c"}' }),
  ]);
  expect(Object.keys(columns)).toEqual(['cli', 'telegram']);
  expect(columns.telegram).toMatchObject({ conversations: 2, requests: 5 });
  expect(columns.telegram.calls).toEqual({ read_file: 2, web_search: 2, terminal: 1 });
  expect(columns.cli).toMatchObject({ conversations: 1, calls: { read_file: 1, todo: 1 } });
});

test('goes by a later release’s message_uid, and by the time of the original', async () => {
  const stamped = (uid: string, age: number) => [{ ...call('todo_list', age)[1], message_uid: uid }];
  const messages = [
    stamped('x', 5),
    stamped('x', 1),
    stamped('y', 1),
    stamped('old', 40),
    stamped('old', 1),
    call('todo'),
  ];
  const later = 'ALTER TABLE messages ADD message_uid TEXT; UPDATE schema_version SET version = 31';
  expect((await columnsOf([session('a', 'cli', messages)], later)).cli.calls).toEqual({ todo: 3 });
});

test('places the local sessions and cron runs of Hermes 0.22, which are all `local`', async () => {
  const local = (id: string, created_source: string, tool: string) =>
    session(`local-${id}`, 'local', [call(tool)], { created_source, chat_id: `local-${id}`, chat_type: 'dm' });
  const { home, usage } = await open(
    [
      local('a', 'cli', 'patch'),
      local('b', 'desktop', 'todo'),
      local('c', 'cron', 'web_search'),
      local('d', 'cron', 'read_file'),
    ],
    `ALTER TABLE sessions ADD created_source TEXT;
     CREATE TABLE session_admissions (request_id TEXT, target_session_id TEXT);
     INSERT INTO session_admissions VALUES ('cron:a1:9f', 'local-c'), ('7', 'local-a');`,
  );
  writeFiles(home, { 'cron/jobs.json': JSON.stringify({ jobs: [{ id: 'a1', enabled_toolsets: ['web'] }] }) });
  const { columns } = await usage();
  expect(Object.fromEntries(Object.entries(columns).map(([key, { calls }]) => [key, calls]))).toEqual({
    cli: { patch: 1 },
    desktop: { todo: 1 },
    cron: { web_search: 1, read_file: 1 },
    'cron/job/a1': { web_search: 1 },
  });
});

test('counts only the period', async () => {
  const { usage } = await open([
    session('a', 'cli', [call('patch', 60), call('patch', 20)]),
    session('b', 'acp', [call('patch', 60)]),
  ]);
  expect((await usage(7)).columns).toEqual({});
  expect(Object.keys((await usage(30)).columns)).toEqual(['cli']);
  expect((await usage(30)).columns.cli.calls).toEqual({ patch: 1 });
  expect((await usage(90)).columns.cli.calls).toEqual({ patch: 2 });
});

test('keeps refusals apart from failures and from results that quote one, and hands over no text', async () => {
  const denied = call('write_file', 1, refusal('write_file'));
  const { host, usage } = await open([
    session('a', 'cli', [
      denied,
      denied.map((row) => ({ ...row, content: '[pruned]' })),
      call('tool_call', 1, refusal('patch')),
      call('terminal', 1, '{"output": "", "exit_code": -1, "error": "BLOCKED: no", "status": "blocked"}'),
      call('terminal', 1, '{"output": "BLOCKED: off here in Toolboard", "exit_code": 0, "error": null}'),
      call('mcp__x__y', 1, '<result>{"error": "The user did not approve running it"}</result>'),
      call(null, 1, "Tool 'todo' does not exist. Available tools: clarify"),
      call(null, 1, "Tool 'private words' does not exist. Available tools: clarify"),
      call('read_file', 1, JSON.stringify({ content: refusal('read_file') })),
      call('read_file', 1, '{"error": "private words not found"}'),
    ]),
  ]);
  const { calls, refused } = (await usage()).columns.cli;
  expect(calls).toEqual({ read_file: 2, terminal: 1 });
  expect(refused).toEqual({ write_file: 1, patch: 1, terminal: 1, mcp__x__y: 1, todo: 1 });
  expect(JSON.stringify(await host.readUsage({ since: 0, tools: [] }))).not.toContain('private');
});

test('gives a routed chat to the profile that served it', async () => {
  const { home, usage } = await open([...ONE, session('r', 'telegram', [call('patch')], { profile_name: 'family' })]);
  writeHistory(join(home, 'profiles', 'family'), [session('s', 'slack', [call('todo')], { profile_name: 'default' })]);
  expect(Object.keys((await usage()).columns)).toEqual(['cli', 'slack']);
});

test('leaves no file beside a stopped Hermes’ database', async () => {
  const { home, usage } = await open(ONE);
  const before = filesOf(home);
  expect((await usage()).columns.cli.calls).toEqual({ read_file: 1 });
  expect(filesOf(home)).toEqual(before);
});

test.skipIf(!PYTHON).for(['runs', 'was killed'])('counts what is only in the log, if Hermes %s', async (how) => {
  const { home, usage } = await open(ONE);
  const kill = await keepOpen(home, `${ONE_MORE} BEGIN IMMEDIATE; ${ONE_MORE}`);
  if (how === 'was killed') await kill().then(() => rmSync(join(home, 'state.db-shm')));
  const before = filesOf(home);
  expect((await usage()).columns.cli.calls).toEqual({ read_file: 1, patch: 1 });
  expect(filesOf(home)).toEqual(before);
});

const failure = (kind: string) => ({ kind: 'failed', message: { id: `usage.failed.${kind}` } });

test.skipIf(!PYTHON)('says that a database is locked in the middle of a write', async () => {
  const { home, usage } = await open(ONE);
  await keepOpen(home, `PRAGMA journal_mode = DELETE; BEGIN EXCLUSIVE; ${ONE_MORE}`);
  expect(await usage()).toMatchObject(failure('busy'));
});

test('says that a database is missing, damaged or newer', async () => {
  const { home, usage } = await open();
  expect(await usage()).toMatchObject(failure('missing'));
  writeFiles(home, { 'state.db': 'no database'.repeat(100) });
  expect(await usage()).toMatchObject(failure('damaged'));
  const rewrite = (sql?: string) => (rmSync(join(home, 'state.db')), writeHistory(home, [], sql));
  rewrite();
  truncateSync(join(home, 'state.db'), 9000);
  expect(await usage()).toMatchObject(failure('damaged'));
  for (const change of ['UPDATE schema_version SET version = 99', 'ALTER TABLE messages DROP tool_name']) {
    rewrite(change);
    expect(await usage()).toMatchObject(failure('unfamiliar'));
  }
});
