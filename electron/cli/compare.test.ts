import { utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { noteRequest } from '../host/testing/requests';
import { homeWith } from './testing/run';

const LATEST = 'compare --catalog latest';
const effectOn = ({ effects }, column) => effects.find(({ surfaces }) => surfaces.includes(column));

test('each column gains and loses what `list` shows under the two releases, and nothing is written', async () => {
  const text = 'platform_toolsets:\n  slack: [todo, file]\n  discord: [hermes-discord]\n';
  const { json, config } = homeWith({ 'config.yaml': text });
  const [now, then, comparison] = [await json('list'), await json('list --catalog 0.23.0'), await json(LATEST)];
  for (const column of ['slack', 'discord', 'cron', 'api_server']) {
    // Hermes selects the kanban tools and then hides them, so no effect counts them.
    const [was, is] = [now, then].map(({ surfaces }) =>
      surfaces[column].allowed.filter((name) => !name.startsWith('kanban_')),
    );
    const { gained, lost } = effectOn(comparison, column);
    expect(gained.toSorted()).toEqual(is.filter((name) => !was.includes(name)));
    expect(lost.toSorted()).toEqual(was.filter((name) => !is.includes(name)));
  }
  expect(comparison).toMatchObject({ from: '0.20.4', to: '0.23.0', verified: false, renamed: { todo: 'todo_list' } });
  expect(config()).toBe(text);
});

test('the text tells a new name from a new tool, and says that the catalog is unverified', async () => {
  const { code, stdout } = await homeWith({ 'config.yaml': '' }).toolboard(LATEST);
  expect(code).toBe(0);
  expect(stdout).toMatch(/manage_connections.*todo becomes todo_list.*0\.23\.0 are unverified/su);
  expect(stdout.match(/todo_list/gu)).toHaveLength(1);
});

test('a toolset that the release no longer comes with is only lost, even where a list still names it', async () => {
  const { json } = homeWith({ 'config.yaml': 'platform_toolsets:\n  cli: [homeassistant, bfl]\n' });
  const comparison = await json(LATEST);
  const { gained, lost } = effectOn(comparison, 'cli');
  expect(lost).toEqual(expect.arrayContaining(['ha_call_service', 'bfl_flux3_get_result']));
  expect(gained.join()).not.toMatch(/homeassistant|bfl/u);
  expect(comparison.notes[0]).toMatch(/0\.23\.0 does not come with bfl and homeassistant/u);
});

test('a lock keeps the new tools out and is named, but only while the plugin enforces it', async () => {
  const { json, toolboard, write, config } = homeWith({ 'config.yaml': '' });
  await toolboard('lock --platform telegram --install-plugin');
  write({ 'config.yaml': config().replace(/platform_toolsets:.*?\n(?=\S)/su, '') });
  const locked = await json(LATEST);
  expect(effectOn(locked, 'telegram').gained).not.toContain('manage_connections');
  expect(locked.keptOut).toEqual([{ lock: 'telegram', tools: expect.arrayContaining(['manage_connections']) }]);
  expect(locked.notes.join()).toMatch(/lock on Telegram keeps out/u);

  write({ 'config.yaml': config().replace('plugins:', 'plugins:\n  disabled: [toolboard]') });
  const unenforced = await json(LATEST);
  expect([effectOn(unenforced, 'telegram').gained, unenforced.keptOut]).toEqual([
    expect.arrayContaining(['manage_connections']),
    [],
  ]);
});

test('a real request changes nothing in the comparison', async () => {
  const { home, json } = homeWith({ 'config.yaml': 'platform_toolsets:\n  telegram: [todo]\n' });
  utimesSync(join(home, 'config.yaml'), 1, 1);
  const before = await json(LATEST);
  noteRequest(home, { hermes: '0.20.4', tools: [{ name: 'todo', toolset: 'todo' }] });
  expect(await json(LATEST)).toEqual(before);
  expect(effectOn(before, 'telegram').gained).toContain('todo_list');
});

test('the same release changes nothing', async () => {
  expect(await homeWith({ 'config.yaml': '' }).json('compare --catalog 0.20.4')).toMatchObject({
    effects: [],
    notes: [],
  });
});

test.each([
  ['compare', '', '--catalog latest'],
  ['compare --catalog 9.9.9', '', 'no catalog for Hermes 9.9.9'],
  [LATEST, 'model: a\nmodel: b\n', 'Hermes 0.23.0 cannot read your config, because of line 2'],
])('`%s` on %j exits 2 and names the cause', async (line, config, cause) => {
  const { code, stderr } = await homeWith({ 'config.yaml': config }).toolboard(line);
  expect([code, stderr]).toEqual([2, expect.stringContaining(cause)]);
});
