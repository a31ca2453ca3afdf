// What the user of a board is told when the files under it go wrong.
import { linkSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBoard } from '../../shared/board';
import type { Draft } from '../../shared/contract/intents';
import { plainText } from '../../shared/messages/plain';
import { contentsOf, writeFiles } from './testing/folders';
import { hostWith } from './testing/home';

const OLD = 'platform_toolsets:\n  telegram: [file, web]\nmcp_servers:\n  notes: {command: notes}\n';
const NEW = OLD.replace('[file, web]', '[file]');
const draft: Draft = [
  { kind: 'switch', target: { kind: 'toolset', name: 'web' }, columns: ['telegram'], on: false, ifBlocked: 'skip' },
];

async function reviewed(files = {}) {
  const { host, home, config } = hostWith({ 'config.yaml': OLD, ...files });
  const board = createBoard(host);
  const { ticket = '' } = (await board.review({ draft, declinePlugin: false })) ?? {};
  return { board, home, config, save: () => board.save({ draft, declinePlugin: false, ticket }) };
}

test.for([
  ['deleted', (config: string) => rmSync(config)],
  ['replaced', (config: string) => renameSync(join(config, '../other.yaml'), config)],
] as const)('a file that is %s during review stays so', async ([, change]) => {
  const { home, config, save } = await reviewed({ 'other.yaml': `${OLD}# theirs\n` });
  change(config);
  const before = contentsOf(home);
  expect(await save()).toEqual({ kind: 'changed-on-disk' });
  expect(contentsOf(home)).toEqual(before);
});

test.for([
  ['the history cannot be written', (home: string) => writeFiles(home, { toolboard: 'in the way' })],
  ['the file has a hard link', (home: string) => linkSync(join(home, 'config.yaml'), join(home, 'twin.yaml'))],
] as const)('when %s, the user is told that the old text stands', async ([, obstruct]) => {
  const { board, home, config, save } = await reviewed();
  obstruct(home);
  const result = await save();
  expect(result.kind === 'refused' && plainText(result.problem.message)).toContain('config.yaml is unchanged');
  expect(readFileSync(config, 'utf8')).toBe(OLD);
  expect(await board.history({})).toEqual({ saves: [], damaged: [] });
});

test.for([
  ['empty', ''],
  ['cut short', '{"format": 1, "'],
  ['no text', Buffer.from([0xff, 0xfe, 0, 1])],
  ['of the wrong shape', '{"format":1,"catalog":{},"listings":7,"settings":[7],"asked":[],"notes":{"tools":[7]}}'],
] as const)('a save goes ahead when history, caches and preferences are %s', async ([, damage]) => {
  const id = '20260101-000000-000';
  const own = [`history/${id}`, 'seen', 'preferences', 'mcp-listings', 'hermes'].map((name) => `toolboard/${name}`);
  const names = [...own, 'cache/mcp_schema_cache', 'cache/plugin_toolset_keys'];
  const { board, config, save } = await reviewed(Object.fromEntries(names.map((name) => [`${name}.json`, damage])));
  expect(await save()).toMatchObject({ kind: 'saved' });
  expect(readFileSync(config, 'utf8')).toBe(NEW);
  expect(await board.history({})).toMatchObject({ saves: [{}], damaged: [id] });
  expect(await board.drift({})).toBeNull();
});

test('a history of format 1 loses its secrets when the home is opened, and still lists', async () => {
  const fixture = new URL('../../shared/history/fixtures/format-1.json', import.meta.url);
  const { host, home } = hostWith(JSON.parse(readFileSync(fixture, 'utf8')));
  const board = createBoard(host);
  await board.load({});
  expect(JSON.stringify(contentsOf(join(home, 'toolboard')))).not.toContain('planted');
  expect(await board.history({})).toMatchObject({ saves: { length: 4 }, damaged: [] });
});
