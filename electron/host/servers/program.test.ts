import { join } from 'node:path';
import { expect, test } from 'vitest';
import { isRunning } from '../disk/processes';
import { contentsOf, tempFolder, writeFiles } from '../testing/folders';
import { UNDER_WINE } from '../testing/wine';
import { homeWith } from './testing/home';
import { everything, odd, recordedPids } from './testing/servers';

const SECRET = 'planted-7f3a9c1e5b2d';
const pidFile = () => join(tempFolder(), 'pids');

test('a real server is listed, with the tools that Hermes adds for resources and prompts', async () => {
  const { list, labels } = homeWith(everything);
  expect(await list()).toMatchObject({ kind: 'listed', skipped: 0 });
  expect(await labels()).toEqual(
    expect.arrayContaining([
      'echo',
      'trigger-sampling-request',
      'list_resources',
      'read_resource',
      'list_prompts',
      'get_prompt',
    ]),
  );
});

test('a server offers the tools that it would offer Hermes', async () => {
  const { list, labels } = homeWith({ ...everything, sampling: { enabled: false } });
  await list();
  expect(await labels()).toContain('trigger-url-elicitation');
  expect(await labels()).not.toContain('trigger-sampling-request');
});

test('a tool that a hidden argument names is listed', async () => {
  const { list, labels } = homeWith(odd('surroundings', '--tools', 'list_pull_request_reviews'));
  await list();
  expect(await labels()).toContain('list_pull_request_reviews');
});

test('a server without the handshake is listed', async () => {
  const { list, labels } = homeWith(odd('stateless'));
  expect(await list()).toMatchObject({ kind: 'listed' });
  expect(await labels()).toEqual(['modern']);
});

test.for([
  ['crash', 'with exit code 3'],
  ['error', '(error number -32000)'],
  ['invalid', 'not as an MCP server does'],
  ['endless', 'had not ended after 1,000 pages'],
  ['huge', 'limit of 10,000'],
  ['lines', 'far more than a list of tools'],
  ['bytes', 'far more than a list of tools'],
])('a server that goes wrong (%s) is ended, and the cause is named without its words', async ([mode, cause]) => {
  const PIDS = pidFile();
  const { home, failure } = homeWith({ ...odd(mode), env: { KEY: SECRET, PIDS } });
  const text = await failure();
  expect(text).toContain(cause);
  expect(text).not.toContain(SECRET);
  expect(recordedPids(PIDS).map((pid) => isRunning(pid))).toEqual([false]);
  expect(Object.keys(contentsOf(home))).toEqual(['config.yaml']);
});

test('a server that never answers is given up', async () => {
  expect(await homeWith({ ...odd('helper'), connect_timeout: 0.01 }).failure()).toContain(
    'did not list its tools within',
  );
});

test('cancelling ends a server that ignores SIGTERM, and its children in any process group', async ({ skip }) => {
  skip(UNDER_WINE);
  const PIDS = pidFile();
  const { board, failure } = homeWith({ ...odd('stubborn'), env: { PIDS } });
  const listing = failure();
  await expect.poll(() => recordedPids(PIDS), { timeout: 30_000 }).toHaveLength(3);
  await board.cancelListing({});
  expect(await listing).toBe('The listing was cancelled.');
  await expect.poll(() => recordedPids(PIDS).filter((pid) => isRunning(pid)), { timeout: 30_000 }).toEqual([]);
});

test('odd names stay as they are and can be switched, and descriptions become one short line', async () => {
  const { board, list, view } = homeWith(odd('names'));
  expect(await list()).toEqual({ kind: 'listed', count: 3, skipped: 2 });
  const { tools } = await view();
  expect(tools.map(({ label }) => label)).toEqual(['<img src=x onerror=alert(1)>', '__proto__', 'a: b\n\u001b[2J*']);
  expect(await board.openDescriptions({ target: { kind: 'toolset', name: 'mcp-s' } })).toEqual([
    { name: tools[0].name, description: '<b>Bold</b> [31m red' },
    { name: tools[1].name, description: `${'word '.repeat(31)}word…` },
  ]);
  const draft = tools.map(({ name }) => ({ kind: 'everywhere', target: { kind: 'tool', name }, to: 'blocked' }));
  const { ticket } = await board.review({ draft, declinePlugin: false });
  expect(await board.save({ draft, declinePlugin: false, ticket })).toMatchObject({ kind: 'saved' });
  expect((await view()).tools.map(({ on }) => on)).toEqual([false, false, false]);
});

test('the program gets few variables, and its arguments filled in but not through a shell', async () => {
  const { board, list, labels } = homeWith(
    { ...odd('surroundings', '${A}', '${env:B}', '${NOPE}', '$A;*'), env: { OWN: '1' } },
    { '.env': 'A=one\nOPENAI_API_KEY=x\n' },
    { B: 'two', XDG_THING: '1', LANG: 'C' },
  );
  expect(await board.planListing({ server: 's' })).toMatchObject({ unset: ['NOPE'] });
  await list();
  const seen = await labels();
  expect(seen).toEqual(expect.arrayContaining(['OWN', 'XDG_THING', 'LANG', 'one', 'two', '${NOPE}', '$A;*']));
  expect(seen.filter((name) => ['A', 'B', 'OPENAI_API_KEY'].includes(name))).toEqual([]);
});

test('a secret is in no answer and not in the store, even when the server repeats it', async () => {
  const entry = { ...odd('boasting', '--password', 'planted2', 'planted'), env: { KEY: '${KEY}' } };
  const { home, board, list, view } = homeWith(entry, { '.env': `KEY=${SECRET}\n` });
  const answers = [await board.planListing({ server: 's' }), await list(), await view(), await board.load({})];
  expect(answers[1]).toMatchObject({ kind: 'listed', count: 1 });
  expect(JSON.stringify([answers, contentsOf(join(home, 'toolboard'))])).not.toContain('planted');
});

test.for([
  ['an argument', ({ configure }, entry) => configure({ ...entry, args: [...entry.args, 'more'] })],
  ['a hidden value', ({ configure }, entry) => configure({ ...entry, env: { ...entry.env, KEY: 'other' } })],
  ['a variable', ({ home }) => writeFiles(home, { '.env': 'KEY=other\n' })],
])('nothing is started when %s changed after it was shown', async ([, change]) => {
  const PIDS = pidFile();
  const entry = { ...odd('paged'), env: { PIDS, KEY: '${KEY}' } };
  const opened = homeWith(entry, { '.env': 'KEY=first\n' });
  const { ticket } = await opened.board.planListing({ server: 's' });
  change(opened, entry);
  expect((await opened.board.listTools({ server: 's', ticket })).message.id).toBe('servers.failed.changed');
  expect(recordedPids(PIDS)).toEqual([]);
});

test.for([
  [{ command: 'no-such-program' }, 'no-such-program was not found'],
  [{ ...odd('paged'), cwd: 'no-such-folder' }, 'does not exist'],
  [{ ...odd('paged', 'a\0b') }, 'could not be started'],
  [{ command: 'sh', args: ['-c', 'echo curl'] }, 'Hermes refuses such an entry'],
  [{ args: [] }, 'gives this server no url'],
])('an entry that cannot run says why: %#', async ([entry, cause]) => {
  expect(await homeWith(entry).failure()).toContain(cause);
});
