// What Windows does and Wine does not, played with the errors that Node reports there.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { watchHome } from './home/watch';
import { findProgram } from './surroundings/lookup';
import { contentsOf, tempFolder, writeFiles } from './testing/folders';
import { failedWith, located, openHost, save } from './testing/hosts';
import { PLUGIN_SOURCE } from './testing/plugin';

vi.mock('node:fs', async (original) => {
  const real = await original<typeof fs>();
  return {
    ...real,
    renameSync: vi.fn(real.renameSync),
    unlinkSync: vi.fn(real.unlinkSync),
    statSync: vi.fn(real.statSync),
    realpathSync: Object.assign(real.realpathSync.bind(real), { native: vi.fn(real.realpathSync.native) }),
  };
});

const refusing = (code: string, syscall: string) => () => {
  throw Object.assign(new Error(code), { code, syscall });
};
const held = refusing('EPERM', 'rename');
const rename = vi.mocked(fs.renameSync);

beforeEach(() => {
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32');
  return () => (vi.resetAllMocks(), platform.mockRestore());
});

test('a save waits for a reader to let go', async () => {
  const home = tempFolder({ 'config.yaml': 'a: 0\n' });
  rename.mockImplementationOnce(held).mockImplementationOnce(refusing('EBUSY', 'rename'));
  expect(await save(openHost({ home }), 'a: 1\n')).toEqual({ kind: 'done' });
  expect(contentsOf(home)).toEqual({ 'config.yaml': 'a: 1\n' });
});

test('what the holder wrote meanwhile is kept', async () => {
  const home = tempFolder({ 'config.yaml': 'a: 0\n' });
  rename.mockImplementationOnce(() => (writeFiles(home, { 'config.yaml': 'theirs: 1\n' }), held()));
  expect(await save(openHost({ home }), 'a: 1\n')).toEqual({ kind: 'changed-on-disk' });
  expect(contentsOf(home)).toEqual({ 'config.yaml': 'theirs: 1\n' });
});

test('a save that stepped back for another goes on although its temporary file was held', async () => {
  const theirs = `.toolboard-${process.pid}-a.tmp`;
  const home = tempFolder({ 'config.yaml': 'a: 0\n', [theirs]: '' });
  vi.mocked(fs.unlinkSync).mockImplementationOnce(
    () => (fs.unlinkSync(join(home, theirs)), refusing('EBUSY', 'unlink')()),
  );
  expect(await save(openHost({ home }), 'a: 1\n')).toEqual({ kind: 'done' });
  expect(contentsOf(home)).toEqual({ 'config.yaml': 'a: 1\n' });
});

test('a reader that stays is named as the cause', async () => {
  const home = tempFolder({ 'config.yaml': 'a: 0\n' });
  rename.mockImplementation(held);
  expect(await save(openHost({ home }), 'a: 1\n')).toMatchObject(failedWith('held'));
  expect(contentsOf(home)).toEqual({ 'config.yaml': 'a: 0\n' });
});

test('the plugin’s folder is waited for as well, and stays whole if it is not let go', async () => {
  const host = openHost({ home: tempFolder() }, { pluginSource: PLUGIN_SOURCE });
  rename.mockImplementationOnce(held);
  expect(await host.installPlugin()).toEqual({ kind: 'done' });
  rename.mockImplementation(held);
  expect(await host.removePlugin()).toMatchObject(failedWith('held'));
  expect((await host.readHome()).plugin.state).toBe('current');
});

test('a home is followed without a watch, which would hold its folders and which WSL does not serve', async () => {
  const home = tempFolder({ 'config.yaml': 'a: 0\n', 'plugins/toolboard/runtime/a.py': '' });
  const onChange = vi.fn<() => void>();
  onTestFinished(await watchHome(located({ home }), onChange));
  writeFiles(home, { 'plugins/toolboard/runtime/a.py': 'a = 1' });
  await vi.waitFor(() => expect(onChange).toHaveBeenCalled(), { timeout: 20_000 });
  expect(process.getActiveResourcesInfo()).not.toContain('FSEventWrap');
});

test.for(['wsl$', 'wsl.localhost'])('the process ids of a home in %s are not taken for Windows’', async (server) => {
  const record = JSON.stringify({ format: 1, pid: process.pid });
  const home = tempFolder({ 'gateway_state.json': record, 'toolboard/loaded/1.json': record });
  const host = openHost({ home });
  expect(await host.readHome()).toMatchObject({ gateway: { running: true }, plugin: { loaded: true } });
  vi.mocked(fs.realpathSync.native).mockReturnValue(`\\\\${server}\\Debian\\home\\me\\.hermes`);
  expect(await host.readHome()).toMatchObject({
    gateway: { running: false },
    plugin: { loaded: false, processes: [] },
  });
});

test('a folder of a home in WSL is not taken for one of Windows’', async () => {
  const host = openHost({ home: tempFolder() });
  const query = { variables: [], texts: [], words: [], programs: {}, files: {}, packages: [], folders: ['~'] };
  expect((await host.readSurroundings(query)).folders).toHaveProperty(['~']);
  vi.mocked(fs.realpathSync.native).mockReturnValue(String.raw`\\wsl$\Debian\home\me\.hermes`);
  expect((await host.readSurroundings(query)).folders).toEqual({});
});

test('a Store alias, which fails `stat`, is a program', () => {
  const apps = tempFolder({ 'python.exe': '', 'notes.txt': '' });
  const stat = vi.mocked(fs.statSync).mockImplementation(refusing('EACCES', 'stat'));
  onTestFinished(() => void stat.mockReset());
  const find = (name: string) => findProgram(name, (variable) => (variable === 'PATH' ? apps : undefined));
  const alias = join(apps, 'python.exe');
  expect(['python', 'python.exe', alias, 'uvx', 'notes.txt'].map(find)).toEqual([
    alias,
    alias,
    alias,
    undefined,
    undefined,
  ]);
});
