import { chmodSync, chownSync, readFileSync, renameSync, statSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from 'vitest';
import { contentsOf, modeOf, tempFolder, writeFiles } from './testing/folders';
import { failedWith, mustRead, openHost, save } from './testing/hosts';

describe.skipIf(process.platform === 'win32')('on a POSIX disk', () => {
  test('the first save creates a private home', async () => {
    const home = join(tempFolder(), 'new', 'home');
    expect(await save(openHost({ home }), 'a: 1\n')).toEqual({ kind: 'done' });
    expect(contentsOf(home)).toEqual({ 'config.yaml': 'a: 1\n' });
    expect(modeOf(home)).toBe(0o700);
  });

  test('a read-only folder is announced and refused, even to root', async () => {
    const home = tempFolder({ 'config.yaml': 'a: 1\n' });
    const host = openHost({ home });
    chmodSync(home, 0o555);
    const [file, outcome] = [await mustRead(host), await save(host, 'a: 2\n')];
    chmodSync(home, 0o700);
    expect(file.readOnly).toMatchObject(failedWith('readOnlyFolder').message);
    expect(outcome).toMatchObject(failedWith('readOnlyFolder'));
    expect(contentsOf(home)).toEqual({ 'config.yaml': 'a: 1\n' });
  });

  test('root leaves a user’s home to that user', async ({ skip }) => {
    skip(process.getuid?.() !== 0, 'only root can give files away');
    const home = tempFolder();
    const host = openHost({ home });
    const ownerOf = (name: string) => `${statSync(join(home, name)).uid}:${statSync(join(home, name)).gid}`;
    chownSync(home, 1234, 1235);
    await save(host, 'a: 1\n');
    await host.store.write('history/1.json', '{}');
    expect(new Set(Object.keys(contentsOf(home)).map(ownerOf))).toEqual(new Set(['1234:1235']));
    chownSync(join(home, 'config.yaml'), 4321, 4322);
    expect(await save(host, 'a: 2\n')).toEqual({ kind: 'done' });
    expect(ownerOf('config.yaml')).toBe('4321:4322');
  });
});

test('a file replaced during review is kept, unless its bytes are the same', async () => {
  const home = tempFolder({ 'config.yaml': 'a: 1\n', same: 'a: 1\n', other: 'a: 3\n' });
  const host = openHost({ home });
  const first = await mustRead(host);
  renameSync(join(home, 'same'), join(home, 'config.yaml'));
  expect(await host.writeConfig('a: 2\n', first.revision)).toEqual({ kind: 'done' });
  const second = await mustRead(host);
  renameSync(join(home, 'other'), join(home, 'config.yaml'));
  expect(await host.writeConfig('a: 4\n', second.revision)).toEqual({ kind: 'changed-on-disk' });
  expect(contentsOf(home)).toEqual({ 'config.yaml': 'a: 3\n' });
});

test('another program’s write in the middle of a save is kept', async () => {
  const home = tempFolder({ 'config.yaml': 'a: 1\n' });
  const host = openHost({ home });
  const saving = host.writeConfig('a: 2\n', (await mustRead(host)).revision);
  writeFiles(home, { 'config.yaml': 'a: 3\n' });
  expect(await saving).toEqual({ kind: 'changed-on-disk' });
  expect(contentsOf(home)).toEqual({ 'config.yaml': 'a: 3\n' });
});

test('a save waits for another Toolboard’s, and then sees its result', async () => {
  const theirs = `.toolboard-${process.ppid}-ab.tmp`;
  const home = tempFolder({ 'config.yaml': 'a: 1\n', [theirs]: 'a: 3\n' });
  const saving = save(openHost({ home }), 'a: 2\n');
  await sleep(200);
  renameSync(join(home, theirs), join(home, 'config.yaml'));
  expect(await saving).toEqual({ kind: 'changed-on-disk' });
  expect(contentsOf(home)).toEqual({ 'config.yaml': 'a: 3\n' });
});

test('an old temporary file does not block a save when its process number has been reused', async () => {
  const stale = `.toolboard-${process.pid}-ab.tmp`;
  const home = tempFolder({ 'config.yaml': 'a: 1\n', [stale]: 'a:' });
  utimesSync(join(home, stale), 1, 1);
  expect(await save(openHost({ home }), 'a: 2\n')).toEqual({ kind: 'done' });
  expect(contentsOf(home)).toEqual({ 'config.yaml': 'a: 2\n' });
});

test.for([
  [{ HERMES_MANAGED: 'nixos' }, {}, true],
  [{ HERMES_MANAGED: ' ' }, {}, false],
  [{ HERMES_MANAGED: 'Homebrew' }, {}, false],
  [{}, { '.managed': 'home-manager\n' }, true],
  [{}, { '.managed': 'brew\n' }, false],
] as const)('managed mode with %j and %j is %s', async ([env, files, managed]) => {
  const { readOnly } = await mustRead(openHost({ home: tempFolder(files) }, { env }));
  expect(readOnly !== undefined).toBe(managed);
});

test('the managed overlay is read from its folder', async () => {
  const folder = tempFolder({ 'config.yaml': 'toolsets: []\n' });
  const { overlay } = await openHost({ home: tempFolder() }, { env: { HERMES_MANAGED_DIR: folder } }).readHome();
  expect(overlay).toEqual({ path: join(folder, 'config.yaml'), text: 'toolsets: []\n' });
});

describe('the gateway', () => {
  const state = (more: object) => ({ 'gateway_state.json': JSON.stringify({ pid: process.pid, ...more }) });
  const gatewayOf = async (home: string) => (await openHost({ home }).readHome()).gateway;

  test('of the default profile counts for the profiles that it serves', async () => {
    const root = tempFolder(state({ served_profiles: ['work'], platforms: { telegram: {}, 'work:discord': {} } }));
    expect(await gatewayOf(join(root, 'profiles', 'work'))).toEqual({ running: true, platforms: ['discord'] });
    expect(await gatewayOf(join(root, 'profiles', 'play'))).toEqual({ running: false, platforms: [] });
  });

  test.runIf(process.platform === 'linux')('is told from a later process with its number', async () => {
    const started = Number(readFileSync('/proc/self/stat', 'utf8').split(') ')[1]?.split(' ')[19]);
    expect((await gatewayOf(tempFolder(state({ start_time: started })))).running).toBe(true);
    expect((await gatewayOf(tempFolder(state({ start_time: started - 1 })))).running).toBe(false);
  });
});

test('the store applies calls in the order they were made', async () => {
  const { store } = openHost({ home: tempFolder() });
  const results = await Promise.all([store.write('a', '1'), store.remove('a'), store.write('a', '2'), store.read('a')]);
  expect(results.at(-1)).toBe('2');
});

test('a lone file keeps its store beside it', async () => {
  const folder = tempFolder();
  await openHost({ config: join(folder, 'bot.yaml') }).store.write('seen.json', '{}');
  expect(contentsOf(folder)).toMatchObject({ '.toolboard/.gitignore': '*\n', '.toolboard/bot.yaml/seen.json': '{}' });
});
