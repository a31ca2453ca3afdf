import { linkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBoard } from '../../../shared/board';
import { off, tool } from '../../../shared/testing/planning';
import { contentsOf, tempFolder, writeFiles, type Files } from '../testing/folders';
import { failedWith, openHost } from '../testing/hosts';
import { PLUGIN_SOURCE } from '../testing/plugin';
import { CHECKSUM_FILE, runtimeChecksum } from './checksum';

const CODE = { 'plugin.yaml': 'name: toolboard\r\n', '__init__.py': 'a = 1' };
const BUILT = { 'desktop/plugin.js': 'one', 'board/main.cjs': 'board', 'board/files.sha256': 'list' };
const cloned = () => ({ ...CODE, [CHECKSUM_FILE]: runtimeChecksum(tempFolder(CODE)) });
const shipped = () => ({ ...cloned(), ...BUILT });
const FOLDERS = { board: '(not a file)', desktop: '(not a file)' };
const installed = () => ({ ...shipped(), ...FOLDERS, 'board/.gitignore': '*\n' });

function setup(files: Files = {}) {
  const pluginSource = tempFolder({
    ...shipped(),
    'desktop/__pycache__/a.pyc': '',
    '.mypy_cache/a': '',
  });
  const home = tempFolder(files);
  const host = openHost({ home }, { pluginSource });
  const state = async () => (await host.readHome()).plugin.state;
  return { host, home, pluginSource, state, folder: join(home, 'plugins', 'toolboard') };
}

test('a clone with either line ending lacks only the panel, which installing adds', async () => {
  const { host, state, folder } = setup();
  writeFiles(folder, { ...cloned(), 'plugin.yaml': 'name: toolboard\n' });
  expect(await state()).toBe('no-panel');
  await host.installPlugin();
  expect(await state()).toBe('current');
});

test('the plugin is installed, updated and removed whole', async () => {
  const { host, home, pluginSource, state, folder } = setup();
  expect(await state()).toBe('missing');
  expect(await host.installPlugin()).toEqual({ kind: 'done' });
  expect(contentsOf(folder)).toEqual(installed());

  writeFiles(folder, { '__pycache__/a.pyc': '' });
  expect(await state()).toBe('current');
  writeFiles(pluginSource, { 'desktop/plugin.js': 'two' });
  expect(await state()).toBe('outdated');
  await host.installPlugin();
  expect(contentsOf(folder)).toEqual({ ...installed(), 'desktop/plugin.js': 'two' });

  expect([await host.removePlugin(), await host.removePlugin()]).toEqual([{ kind: 'done' }, { kind: 'done' }]);
  expect(contentsOf(home)).toEqual({ plugins: '(not a file)' });
});

test.for([
  ['damaged', 'no-panel', { 'board/main.cjs': 'boa' }],
  ['of another build', 'outdated', { 'board/main.cjs': 'older', 'board/files.sha256': 'its list' }],
] as const)('a board that is %s shows as %s, and installing replaces it', async ([, expected, files]) => {
  const { host, state, folder } = setup();
  await host.installPlugin();
  writeFiles(folder, files);
  expect(await state()).toBe(expected);
  await host.installPlugin();
  expect(contentsOf(folder)).toEqual(installed());
});

test('the plugin that ships is recognised once installed', async () => {
  const host = openHost({ home: tempFolder() }, { pluginSource: PLUGIN_SOURCE });
  expect(await host.installPlugin()).toEqual({ kind: 'done' });
  expect((await host.readHome()).plugin.state).toBe('current');
});

test('a copy that Hermes could not load is damaged, and is repaired', async () => {
  const { host, state } = setup({ 'plugins/toolboard/plugin.yaml': 'name: toolboard\n' });
  expect(await state()).toBe('damaged');
  await host.installPlugin();
  expect(await state()).toBe('current');
});

test.for([
  ['foreignPlugin', { 'plugins/toolboard/plugin.yaml': 'name: toolboard-pro\n', 'plugins/toolboard/__init__.py': '' }],
  ['foreignPlugin', { 'plugins/toolboard/notes.txt': 'mine' }],
  ['notAFolder', { 'plugins/toolboard': 'mine' }],
  ['managed', { '.managed': '' }],
] as const)('nothing is installed or removed: %s', async ([cause, files]) => {
  const { host, home, state } = setup(files);
  const before = contentsOf(home);
  expect(await host.installPlugin()).toMatchObject(failedWith(cause));
  expect(await host.removePlugin()).toMatchObject(failedWith(cause));
  expect(await state()).toBe('missing');
  expect(contentsOf(home)).toEqual(before);
});

test('a save that fails after the plugin was installed takes it out again, and says that the config is unchanged', async () => {
  const { host, home, state } = setup({ 'config.yaml': '# mine\n' });
  const states: string[] = [];
  const board = createBoard({
    ...host,
    async writeConfig(...request) {
      states.push(await state());
      linkSync(join(home, 'config.yaml'), join(home, 'twin.yaml'));
      return host.writeConfig(...request);
    },
  });
  const decision = { draft: [off(tool('patch'))], declinePlugin: false };
  const { ticket } = await board.review(decision);
  expect(await board.save({ ...decision, ticket })).toMatchObject({
    kind: 'refused',
    problem: { message: { id: 'host.notSaved' } },
  });
  expect([...states, await state()]).toEqual(['current', 'missing']);
  expect(contentsOf(home)['config.yaml']).toBe('# mine\n');
});

test('a Toolboard without the plugin’s files says so', async () => {
  const host = openHost({ home: tempFolder() }, { pluginSource: tempFolder() });
  expect(await host.installPlugin()).toMatchObject(failedWith('noPluginSource'));
});

test('a lone file has nowhere to install it', async () => {
  const host = openHost({ config: join(tempFolder(), 'bot.yaml') });
  expect((await host.readHome()).plugin.folder).toBe('<Hermes home>/plugins/toolboard');
  expect(await host.installPlugin()).toMatchObject({ message: { id: 'host.pluginNeedsHome' } });
});
