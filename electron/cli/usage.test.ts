import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { tempFolder } from '../host/testing/folders';
import { UNDER_WINE } from '../host/testing/wine';
import { call, habit, refusal, session, writeHistory } from '../host/usage/testing/history';
import { homeWith } from './testing/run';

const LIST = '[terminal, file, todo, clarify, memory, docs]';
const CONFIG = `platform_toolsets:\n  cli: ${LIST}\n  telegram: ${LIST}\nmcp_servers:\n  docs: {command: docs}\n`;

function withHistory(sessions, config = CONFIG) {
  const home = homeWith({ 'config.yaml': config });
  writeHistory(home.home, sessions);
  const unusedOn = async (key) => (await home.json('usage')).surfaces[key].unused.toolsets.toSorted();
  return { ...home, unusedOn };
}

test('prints calls, refusals and a command that saves what it says', async () => {
  const denied = session('a', 'telegram', [call('browser_navigate', 1, refusal('browser_navigate'))]);
  const { toolboard, json, on } = withHistory([...habit('telegram', ['read_file', 'mcp__docs__find']), denied]);
  const { days, surfaces } = await json('usage');
  expect(days).toBe(30);
  const { unused, ...counts } = surfaces.telegram;
  expect(counts).toEqual({
    sessions: 13,
    requests: 25,
    calls: { read_file: 12, mcp__docs__find: 12 },
    refused: { browser_navigate: 1 },
  });
  expect(unused.toolsets).toEqual(['terminal', 'clarify', 'todo']);
  expect(unused.tokensOverPeriod).toBe(unused.tokensPerRequest * 25);

  const { stdout } = await toolboard('usage');
  expect(stdout).toMatch(
    /Telegram: 13 conversations, 25 requests\nTool +Calls +Refused\n(.+ 12\n){2}browser_navigate +1\n/u,
  );
  const before = await on('telegram');
  expect((await toolboard(/ {2}toolboard (.+)/u.exec(stdout)[1])).code).toBe(0);
  expect(Math.abs(before.tokens - (await on('telegram')).tokens - unused.tokensPerRequest)).toBeLessThan(3);
  expect((await json('usage')).surfaces.telegram.unused.toolsets).toEqual([]);
});

test('too little history proposes nothing', async () => {
  const oneDay = Array.from({ length: 30 }, (_, at) => session(`s${at}`, 'telegram', [call('todo')]));
  const { toolboard, unusedOn } = withHistory([...oneDay, ...habit('cli', ['todo']).slice(3)]);
  expect([await unusedOn('telegram'), await unusedOn('cli')]).toEqual([[], []]);
  expect((await toolboard('usage')).stdout).toContain('Too little history');
});

test('what was only just turned on is not proposed', async () => {
  const { toolboard, unusedOn } = withHistory([...habit('telegram', ['read_file']), ...habit('cli', ['read_file'])]);
  await toolboard('disable todo --platform cli --platform telegram');
  await toolboard('enable todo --platform telegram');
  expect(await unusedOn('telegram')).toEqual(['clarify', 'mcp-docs', 'terminal']);
});

test('one long chat is history enough', async () => {
  const chat = session(
    'a',
    'telegram',
    Array.from({ length: 100 }, (_, at) => call('todo', at / 10)),
  );
  expect(await withHistory([chat]).unusedOn('telegram')).toEqual(['clarify', 'file', 'mcp-docs', 'terminal']);
});

test.for([
  ['a script may have called', habit('cli', ['execute_code']), ['clarify', 'mcp-docs', 'todo']],
  ['the browser needs', habit('cli', ['browser_exec']), ['clarify', 'file', 'mcp-docs', 'todo']],
  ['has a new name', habit('cli', ['todo_list', 'process_manage']), ['clarify', 'file', 'mcp-docs']],
  [
    'Desktop uses from the same list',
    [...habit('cli', ['todo']), session('d', 'desktop', [call('patch'), call('mcp__docs__find')])],
    ['clarify', 'terminal'],
  ],
  [
    'a worker or a run with its own source uses',
    [...habit('kanban', ['todo']), session('d', 'mine', [call('patch')])],
    ['clarify', 'mcp-docs', 'terminal'],
  ],
])('what %s is not unused', async ([, sessions, unused]) => {
  expect(await withHistory(sessions).unusedOn('cli')).toEqual(unused);
});

test('a profile’s routed chats count from the gateway’s file, and a damaged one stops proposals', async () => {
  const { home, write, json, toolboard } = withHistory(habit('telegram', ['todo'], { profile_name: 'family' }));
  write({ 'profiles/family/config.yaml': CONFIG });
  expect((await json('usage')).surfaces).toEqual({});
  const family = async () => (await json('usage --profile family')).surfaces.telegram;
  expect(await family()).toMatchObject({ calls: { todo: 12 }, unused: { toolsets: expect.arrayContaining(['file']) } });
  write({ 'profiles/work/state.db': 'no database'.repeat(100) });
  expect((await family()).unused.toolsets).toEqual([]);
  expect((await toolboard('usage --profile family')).stderr).toContain(join(home, 'profiles', 'work', 'state.db'));
});

test('a part counts the conversations that it applies to', async () => {
  const chat = (id, tool, chat_type, chat_id, user_id, session_key) =>
    session(id, 'telegram', [call(tool)], { chat_type, chat_id, user_id, session_key });
  const settings = '{owners: {telegram: ["7"]}, disabled_tools: {telegram/others: [patch]}}';
  const { json } = withHistory(
    [
      chat('owner', 'terminal', 'dm', '7', '7', 'dm:7'),
      chat('guest', 'todo', 'dm', '8', '8', 'dm:8'),
      chat('group', 'clarify', 'group', '-1', '7', 'group:-1:7'),
      chat('shared', 'memory', 'group', '-2', '7', 'group:-2'),
      session('sub', 'subagent', [call('patch')], { parent_session_id: 'group' }),
      session('cron_my_job_20270101_120000', 'cron', [call('read_file')]),
      session('cron_other_20270101_120000', 'cron', [call('todo')]),
      session('hook', 'webhook', [call('clarify')], { user_id: 'webhook:pr', chat_id: 'webhook:pr:1' }),
    ],
    `${CONFIG}plugins: {entries: {toolboard: {settings: ${settings}}}}\n`,
  );
  expect(Object.keys((await json('usage')).surfaces).toSorted()).toEqual([
    'cron',
    'telegram',
    'telegram/others',
    'webhook',
  ]);
  const expected = {
    'telegram/others': ['memory', 'todo'],
    'telegram/groups': ['clarify', 'memory', 'patch'],
    'telegram/chat/-1': ['clarify', 'patch'],
    'cron/job/my_job': ['read_file'],
    'webhook/route/pr': ['clarify'],
  };
  const { surfaces } = await json('usage', ...Object.keys(expected).flatMap((key) => ['--platform', key]));
  const called = Object.entries(surfaces).map(([key, { calls }]) => [key, Object.keys(calls).toSorted()]);
  expect(Object.fromEntries(called)).toEqual(expected);
});

test('a job’s own list is cut by itself, and saves its platform nothing', async () => {
  const runs = habit('cron', ['todo']).map(({ row, messages }, at) => ({
    row: { ...row, id: `cron_a_202701${10 + at}_120000` },
    messages,
  }));
  const { write, json, unusedOn } = withHistory(runs);
  write({
    'cron/jobs.json': JSON.stringify({
      jobs: [{ id: 'a', name: 'Digest', enabled_toolsets: ['todo', 'file', 'no_mcp'] }],
    }),
  });
  expect(await unusedOn('cron/job/a')).toEqual(['file']);
  expect((await json('usage')).surfaces.cron).toMatchObject({ calls: { todo: 12 }, unused: { tokensOverPeriod: 0 } });
});

test('leaves nothing in the temporary folder, also when it fails', async () => {
  const { toolboard, write } = withHistory(habit('cli', ['todo']));
  const temporary = tempFolder();
  Object.assign(process.env, { TMPDIR: temporary, TEMP: temporary });
  expect((await toolboard('usage')).code).toBe(0);
  write({ 'state.db': 'no database'.repeat(100) });
  expect(await toolboard('usage')).toMatchObject({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('is damaged'),
  });
  expect(readdirSync(temporary)).toEqual([]);
});

test('at no moment is a copy of the chats in the temporary folder, so a kill leaves none', async ({ skip }) => {
  skip(UNDER_WINE);
  const { toolboard, write } = withHistory(habit('cli', ['todo']));
  const temporary = tempFolder();
  Object.assign(process.env, { TMPDIR: temporary, TEMP: temporary });
  const found = new Set();
  const watch = setInterval(() => readdirSync(temporary).forEach((name) => found.add(name)));
  onTestFinished(() => clearInterval(watch));
  expect((await toolboard('usage')).code).toBe(0);
  // A journal means that Hermes is in the middle of a write, so each further attempt copies the database.
  write({ 'state.db-journal': 'writing' });
  expect((await toolboard('usage')).stderr).toContain('being written');
  expect([...found]).toEqual([]);
});

test.for(['0', '-1', '1.5', 'week', '99999'])('refuses --days=%s', async (days) => {
  const { code, stderr } = await withHistory([]).toolboard(`usage --days=${days}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(`not ${days}.`)]);
});
