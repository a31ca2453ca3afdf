import { lstatSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join, relative } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, tempFolder } from '../testing/folders';
import { openHost } from '../testing/hosts';
import { UNDER_WINE } from '../testing/wine';
import { removeTree } from './remove-tree';

const PLUGIN = { 'plugin.yaml': 'name: toolboard\n', '__init__.py': 'old = 1' };
const link = (target: string, path: string) => symlinkSync(target, path, 'junction');

test.skipIf(UNDER_WINE)('a link is removed, at any depth, and what it points to stays', () => {
  const [theirs, folder] = [tempFolder(PLUGIN), tempFolder({ 'tree/deep/file': '' })];
  for (const path of ['link', 'tree/link', 'tree/deep/link']) link(theirs, join(folder, path));
  link(join(theirs, 'gone'), join(folder, 'tree/dangling'));
  for (const name of ['link', 'tree', 'missing']) removeTree(join(folder, name));
  expect([contentsOf(folder), contentsOf(theirs)]).toEqual([{}, PLUGIN]);
});

test.skipIf(UNDER_WINE).for([
  ['installPlugin', 'toolboard', ['toolboard']],
  ['removePlugin', 'toolboard', []],
  ['installPlugin', 'toolboard/linked', ['toolboard']],
  ['removePlugin', 'toolboard/linked', []],
  ['installPlugin', '.toolboard-0-a.tmp', ['toolboard']],
  ['installPlugin', '.toolboard-0-a.tmp/staging/old', ['toolboard']],
] as const)('%s does not pass through a link at plugins/%s', async ([call, path, left]) => {
  const theirs = tempFolder(PLUGIN);
  const home = tempFolder(path === 'toolboard' ? {} : { 'plugins/toolboard/plugin.yaml': PLUGIN['plugin.yaml'] });
  mkdirSync(join(home, 'plugins', path, '..'), { recursive: true });
  link(theirs, join(home, 'plugins', path));
  const host = openHost({ home }, { pluginSource: tempFolder({ ...PLUGIN, '__init__.py': 'new = 1' }) });
  expect(await host[call]()).toEqual({ kind: 'done' });
  expect([readdirSync(join(home, 'plugins')), contentsOf(theirs)]).toEqual([left, PLUGIN]);
});

test.skipIf(UNDER_WINE)('a link to a plugin folder that is gone is replaced', async () => {
  const home = tempFolder({ 'plugins/other': '' });
  link(join(home, 'gone'), join(home, 'plugins/toolboard'));
  expect(await openHost({ home }, { pluginSource: tempFolder(PLUGIN) }).installPlugin()).toEqual({ kind: 'done' });
  expect(lstatSync(join(home, 'plugins/toolboard')).isDirectory()).toBe(true);
});

test('nothing that ships uses Node’s rm, which follows junctions in Electron', () => {
  const checkout = join(import.meta.dirname, '../../..');
  const sources = ['bin', 'electron']
    .flatMap((top) => readdirSync(join(checkout, top), { recursive: true }).map((name) => join(checkout, top, name)))
    .filter((path) => /\.c?[jt]s$/u.test(path) && !/\.test\.|testing/u.test(relative(checkout, path)));
  expect(sources.length).toBeGreaterThan(50);
  expect(sources.filter((path) => /\brm(?:Sync)?\(/u.test(readFileSync(path, 'utf8')))).toEqual([]);
});
