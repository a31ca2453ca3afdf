import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { homeWith } from '../../electron/cli/testing/run';
import { contentsOf, tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../board';
import { documentOf } from '../testing/cases';

/**
 * A home as Toolboard 0.1.0 left it after four saves, without the plugin's files. Each secret starts with "planted".
 */
const HOME = JSON.parse(readFileSync(new URL('fixtures/format-1.json', import.meta.url), 'utf8'));
const FILES = Object.keys(HOME).filter((name) => name.includes('history/'));
const OLD = FILES.map((name) => ({ id: /[\d-]{19}/u.exec(name)[0], ...JSON.parse(HOME[name]) }));
const IDS = OLD.map(({ id }) => id).toReversed();

const stored = (home) => contentsOf(join(home, 'toolboard'));
const expectNoSecret = (home) => expect(JSON.stringify(stored(home))).not.toContain('planted');
const listed = async (board) => (await board.history({})).saves.map(({ id }) => id);

function boardOn(home, write = (real, ...written) => real(...written)) {
  const host = openHost({ home });
  return createBoard({ ...host, store: { ...host.store, write: (...written) => write(host.store.write, ...written) } });
}

test.each(['list', 'check', 'plugin status', 'why file --platform cli'])('%s removes the secrets', async (command) => {
  const { toolboard, home, config } = homeWith(HOME);
  await toolboard(command);
  expectNoSecret(home);
  expect(config()).toBe(HOME['config.yaml']);
});

test('they go even while the config is broken', async () => {
  const home = tempFolder({ ...HOME, 'config.yaml': '[' });
  expect((await boardOn(home).load({})).kind).toBe('broken');
  expectNoSecret(home);
});

test('every entry lists, shows its diff and restores', async () => {
  const { toolboard, json, home, config } = homeWith(HOME);
  expect(await json('history')).toEqual({
    history: OLD.map(({ id, savedAt, effects, restores }) => ({ id, savedAt, effects, restores })).toReversed(),
    damaged: [],
    drift: null,
  });
  expect((await toolboard(`history ${OLD[0].id}`)).stdout).toContain('-   telegram: [web, terminal, file] # •••');
  for (const { id, before } of OLD) {
    expect((await json(`history ${id}`)).diff).not.toEqual([]);
    expect((await toolboard(`restore ${id} --install-plugin`)).code).toBe(0);
    const [now, then] = [config(), before].map((text) => documentOf(text).data);
    for (const key of ['platform_toolsets', 'mcp_servers']) expect(now.get(key)).toEqual(then.get(key));
    expect(config().includes('write_file')).toBe(before.includes('write_file'));
  }
  expect(config()).not.toContain('planted-model-key');
  expectNoSecret(home);
});

test('what was last seen still tells drift', async () => {
  const { json } = homeWith({
    ...HOME,
    'config.yaml': HOME['config.yaml'].replace('[web, file]', '[web, file, todo]'),
  });
  expect((await json('history')).drift).toMatchObject({
    since: JSON.parse(HOME['toolboard/seen.json']).seenAt,
    effects: [{ surfaces: ['telegram'], gained: ['todo'], lost: [] }],
  });
});

test('a damaged entry loses its text, and is still told of', async () => {
  const { json, home } = homeWith({ ...HOME, [FILES[1]]: HOME[FILES[1]].slice(0, -40) });
  expect(await json('history')).toMatchObject({ history: { length: 3 }, damaged: [OLD[1].id] });
  expectNoSecret(home);
});

test.each([
  ['after', IDS],
  ['before', IDS.slice(1)],
])('a pending entry is judged by the config, which is as %s it', async (side, ids) => {
  const { id: _, ...last } = OLD.at(-1);
  const pending = JSON.stringify({ ...last, pending: true });
  const home = tempFolder({ ...HOME, [FILES.at(-1)]: pending, 'config.yaml': last[side] });
  const board = boardOn(home);
  await board.load({});
  expect(await listed(board)).toEqual(ids);
  expectNoSecret(home);
});

test('it ends the same when it is cut short at any write, or run twice at once', async () => {
  const whole = tempFolder(HOME);
  await boardOn(whole).load({});
  const twice = tempFolder(HOME);
  await Promise.all([boardOn(twice).load({}), boardOn(twice).load({})]);
  expect(stored(twice)).toEqual(stored(whole));

  for (let writes = 1; writes <= FILES.length; writes++) {
    const home = tempFolder(HOME);
    let left = writes;
    const killed = boardOn(home, async (real, ...written) => {
      const outcome = await real(...written);
      if (--left === 0) throw new Error('killed');
      return outcome;
    });
    await expect(killed.load({})).rejects.toThrow('killed');
    await boardOn(home).load({});
    expect(stored(home)).toEqual(stored(whole));
  }
});

test('a store that cannot be written keeps its entries, and shows them', async () => {
  const board = boardOn(tempFolder(HOME), async () => ({ kind: 'failed', message: { id: 'text' } }));
  await board.load({});
  expect(await listed(board)).toEqual(IDS);
  expect((await board.savedChange({ id: OLD[0].id })).restore.edits).not.toEqual([]);
});

test.each([
  'platform_toolsets:\n  telegram: [web, file]\n  api_key: planted\n  planted=key:\n  notes: {args: [planted]}\n',
  'mcp_servers:\n  a:\n    tools:\n      args: [--key, planted]\n      env: {PIN: planted}\n',
  'custom_toolsets: {token: planted}\nplugins:\n  enabled: [other]\n  entries: {toolboard: {key: planted}}\n',
])('a save stores nothing that slipped in among the tool settings: %j', async (yaml) => {
  const { toolboard, json, home, config } = homeWith({ 'config.yaml': yaml });
  expect((await toolboard('disable file --platform telegram --install-plugin')).code).toBe(0);
  await toolboard(`restore ${(await json('history')).history[0].id}`);
  expectNoSecret(home);
  expect(documentOf(config()).data).toEqual(documentOf(yaml).data);
});
