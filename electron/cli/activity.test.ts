import { appendFileSync, chownSync, existsSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import {
  BRUNO,
  CALL_HASH,
  CLARA,
  configWith,
  DAVI,
  FAMILY,
  FAMILY_CHAT,
  FAMILY_FILES,
  FAMILY_SETTINGS,
  OTHERS,
  questionFile,
  recordOf,
} from '../../shared/activity/testing/family';
import { createBoard } from '../../shared/board';
import { openHost } from '../host/testing/hosts';
import { homeWith } from './testing/run';

const RECORD = 'toolboard/activity.jsonl';
const GRANT = `toolboard/grants/${CALL_HASH}.json`;
const HOUR_MS = 3_600_000;

function family(files) {
  const home = homeWith({ 'config.yaml': configWith(FAMILY_SETTINGS), ...FAMILY_FILES, ...files });
  const pathOf = (name) => join(home.home, name);
  const newBoard = () => createBoard(openHost({ home: home.home }));
  return { ...home, pathOf, newBoard, has: (name) => existsSync(pathOf(name)) };
}

const refusal = (name, kind, column = FAMILY) => ({ name, outcome: 'refused', limit: { kind, column } });

test('activity lists who tried what by name, newest first, and filters by days and column', async () => {
  const at = Date.now() - HOUR_MS;
  const { toolboard, json } = family({
    [RECORD]: recordOf(
      { at: at - 72 * HOUR_MS, column: 'discord', chat: '9', user: '8' },
      { at: at - 1, user: CLARA, ...refusal('read_file', 'folders') },
      { at, user: DAVI, chat: DAVI, column: OTHERS, ...refusal('/sethome', 'commands', OTHERS) },
    ),
  });
  const { entries, questions } = await json('activity');
  expect(questions).toEqual([]);
  expect(entries[0]).toEqual({
    at: new Date(at).toISOString(),
    column: OTHERS,
    chat: DAVI,
    user: DAVI,
    name: '/sethome',
    outcome: 'refused',
  });
  const namesIn = async (flags) => (await json(`activity ${flags}`)).entries.map(({ name }) => name);
  expect(await namesIn('--days 1')).toEqual(['/sethome', 'read_file']);
  expect(await namesIn('--platform telegram')).toEqual(['/sethome', 'read_file']);
  expect(await namesIn(`--platform ${OTHERS} --platform discord`)).toEqual(['/sethome', 'web_search']);
  expect(await namesIn(`--platform telegram/chat/${FAMILY_CHAT}`)).toEqual(['read_file']);
  expect((await toolboard('activity --days 0')).code).toBe(2);
  expect((await toolboard('activity --platform telegarm')).code).toBe(2);

  const { stdout } = await toolboard('activity');
  expect(stdout).toMatch(/Davi \(41100004\) +Telegram, direct message +\/sethome +Refused: only you may run/u);
  expect(stdout).toMatch(
    /Clara \(41100003\) +Family chat +read_file +Refused: outside the folders of “Family” \(now ~\/Recipes to read\)/u,
  );
});

test('a damaged record costs only its damaged lines, and a name stays on its line', async () => {
  const bad = ['{"format": 1, "at"', '\0\0', '[]', 'null', recordOf({ at: 1e300 }), recordOf({ outcome: 'won' })];
  const { toolboard, json } = family({
    [RECORD]: [recordOf({ name: 'first' }), ...bad, recordOf({ name: 'a\nb\u001b[2J', limit: 7 }), '{"cut'].join('\n'),
  });
  expect((await json('activity')).entries).toHaveLength(2);
  const { stdout, stderr, code } = await toolboard('activity');
  expect([code, stderr]).toEqual([0, '7 damaged lines of the record are left out.\n']);
  expect(stdout).toContain(String.raw`a\u000ab\u001b[2J`);
});

test('the board follows a record that grows or is trimmed, keeps the newest 10,000, and reloads nothing else', async () => {
  const calls = Array.from({ length: 10_050 }, (_, at) => ({ at, name: `tool${at}` }));
  const { newBoard, pathOf, write } = family({ [RECORD]: recordOf(...calls) });
  const board = newBoard();
  const { stamp } = await board.look({});
  async function read() {
    const { entries, total, damaged } = await board.activity({ filter: {} });
    return [total, damaged, entries[0].name, entries.at(-1).name];
  }
  expect(await read()).toEqual([10_000, 0, 'tool10049', 'tool50']);

  const line = recordOf({ name: 'new' });
  appendFileSync(pathOf(RECORD), line.slice(0, 20));
  expect(await read()).toEqual([10_000, 1, 'tool10049', 'tool50']);
  appendFileSync(pathOf(RECORD), line.slice(20));
  expect(await read()).toEqual([10_000, 0, 'new', 'tool51']);
  appendFileSync(pathOf(RECORD), recordOf({ name: 'newer' }));
  expect(await read()).toEqual([10_000, 0, 'newer', 'tool52']);
  write({ [RECORD]: line });
  expect(await read()).toEqual([1, 0, 'new', 'new']);
  expect(await board.look({ since: stamp })).toBeNull();
});

test('each refusal links to the limit that caused it', async () => {
  const cell = (tool, column = FAMILY) => ({ kind: 'cell', column, tool });
  const cases = [
    [refusal('terminal', 'lock'), cell('terminal')],
    [refusal('terminal', 'deny', 'telegram/groups'), cell('terminal', 'telegram/groups')],
    [refusal('terminal', 'deny', 'all'), cell('terminal')],
    [refusal('@diff', 'lock'), cell('terminal')],
    [refusal('attachment', 'lock'), cell('read_file')],
    [refusal('ha_call_service', 'approval'), cell('ha_call_service')],
    [refusal('@file', 'folders'), { kind: 'folders', column: FAMILY }],
    [refusal('/model', 'commands'), { kind: 'commands', column: FAMILY }],
    [refusal('terminal', 'unreadable'), { kind: 'findings' }],
    [refusal('/kanban', 'guest'), undefined],
    [{ outcome: 'ran', limit: { kind: 'approval', column: FAMILY } }, undefined],
  ];
  const { newBoard } = family({ [RECORD]: recordOf(...cases.map(([call], at) => ({ ...call, at }))) });
  const { entries } = await newBoard().activity({ filter: {} });
  expect(entries.map(({ link }) => link).toReversed()).toEqual(cases.map(([, link]) => link));
});

test('a waiting call’s arguments show only when they are asked for, and then exactly', async () => {
  const [[file, question]] = Object.entries(
    questionFile('abc234', { arguments: { pin: 'planted\u202e', id: 'LONG' } }),
  );
  const { toolboard, json, newBoard } = family({ [file]: question.replace('"LONG"', '411000000000000001') });
  const unopened = [await toolboard('activity'), await json('activity'), await newBoard().openQuestions({})];
  expect(JSON.stringify(unopened)).not.toContain('planted');
  expect(unopened[0].stdout).toContain('Bruno (41100002) asks to use ha_call_service');
  expect(unopened[0].stdout).toContain('toolboard activity --show abc234');
  expect(unopened[1].questions).toMatchObject([{ code: 'abc234', user: BRUNO, name: 'ha_call_service' }]);

  const { text } = await newBoard().questionArguments({ code: 'abc234' });
  expect(text).toBe('{\n  "pin": "planted\\u202e",\n  "id": "411000000000000001"\n}');
  expect((await toolboard('activity --show abc234')).stdout).toContain(text);
  expect((await json('activity --show abc234')).arguments.pin).toBe('planted\u202e');
  expect(JSON.stringify(await toolboard('approve abc234'))).not.toContain('planted');
});

test.each([
  ['approve', 'approved', true],
  ['decline', 'declined', false],
])('%s answers once, and is noted after a line that was cut off', async (verb, outcome, grants) => {
  const { toolboard, json, has, pathOf } = family({ ...questionFile('abc234'), [RECORD]: '{"cut' });
  expect(await json(`${verb} ABC234`)).toMatchObject({ code: 'abc234', outcome });
  expect([has('toolboard/questions/abc234.json'), has(GRANT)]).toEqual([false, grants]);
  if (grants) expect(JSON.parse(readFileSync(pathOf(GRANT), 'utf8'))).toEqual({ format: 1, at: expect.any(Number) });
  expect(await json('activity')).toMatchObject({ questions: [], entries: [{ outcome, user: BRUNO, column: FAMILY }] });
  expect(await toolboard('approve abc234')).toMatchObject({ code: 2, stderr: expect.stringContaining('No question') });
  expect(has(GRANT)).toBe(grants);
});

test('of two answers at once only one counts', async () => {
  const { newBoard, has, json } = family(questionFile('abc234'));
  const results = await Promise.all(
    [false, true].map((allows) => newBoard().answerQuestion({ code: 'abc234', allows })),
  );
  expect(new Set(results.map(({ kind }) => kind))).toEqual(new Set(['answered', 'not-open']));
  expect(has(GRANT)).toBe(results[1].kind === 'answered');
  expect((await json('activity')).entries).toHaveLength(1);
});

test('an expired question cannot be answered and its file goes; a damaged one grants nothing', async () => {
  const { toolboard, json, has, pathOf } = family({
    ...questionFile('aaa222', { at: Date.now() - 25 * HOUR_MS }),
    ...questionFile('bbb222', { call: '../seen' }),
  });
  for (const code of ['aaa222', 'bbb222', '../questions/bbb222'])
    expect((await toolboard(`approve ${code}`)).code).toBe(2);
  expect((await json('activity')).questions).toEqual([]);
  expect(readdirSync(pathOf('toolboard/questions'))).toEqual(['bbb222.json']);
  expect(has('toolboard/grants')).toBe(false);
});

test('a question stays open if its grant cannot be written', async () => {
  const { toolboard, json } = family({ ...questionFile('abc234'), 'toolboard/grants': 'not a folder' });
  expect((await toolboard('approve abc234')).code).toBe(3);
  expect(await json('activity')).toMatchObject({ entries: [], questions: [{ code: 'abc234' }] });
});

test('a question that waits in another profile is pointed to', async () => {
  const [[file, question]] = Object.entries(questionFile('abc234'));
  const { toolboard } = family({ 'profiles/kids/config.yaml': '', [`profiles/kids/${file}`]: question });
  expect((await toolboard('activity')).stderr).toContain('1 question waits for your answer in the profile kids.');
  expect((await toolboard('approve abc234')).stderr).toContain('--profile kids');
  expect((await toolboard('activity --profile kids')).stdout).toContain('toolboard approve abc234 --profile kids');
  expect((await toolboard('approve abc234 --profile kids')).code).toBe(0);
});

test.skipIf(process.platform === 'win32')('an answer is not noted through a link, and holds all the same', async () => {
  const { toolboard, pathOf, has } = family({ ...questionFile('abc234'), 'notes.txt': 'mine\n' });
  symlinkSync(pathOf('notes.txt'), pathOf(RECORD));
  expect(await toolboard('approve abc234')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('is missing from'),
  });
  expect([has(GRANT), readFileSync(pathOf('notes.txt'), 'utf8')]).toEqual([true, 'mine\n']);
});

test.runIf(process.getuid?.() === 0)('what root writes in another user’s home is theirs, and private', async () => {
  const { toolboard, pathOf } = family(questionFile('abc234'));
  for (const folder of ['', 'toolboard']) chownSync(pathOf(folder), 1234, 1234);
  await toolboard('approve abc234');
  const written = [RECORD, GRANT, 'toolboard/grants'].map((name) => statSync(pathOf(name)));
  expect(written.map(({ uid, mode }) => [uid, mode & 0o077])).toEqual(written.map(() => [1234, 0]));
});
