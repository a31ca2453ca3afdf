import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { contentsOf, modeOf } from './testing/folders';
import { hostWith } from './testing/home';

const listing = (toolset: string) => `platform_toolsets:\n  cli: [${toolset}]\n`;
const OLD = listing('web');
const NEW = listing('file');
const posixTest = test.skipIf(process.platform === 'win32');

test('writes, lists, reads and removes files, out of sight of git', async () => {
  const { host, home } = hostWith({ 'config.yaml': OLD });
  expect(await host.store.write('history/1.json', '\uFEFFé\r\n')).toEqual({ kind: 'done' });
  await host.store.write('history/2.json', 'two');
  expect((await host.store.list('history')).toSorted()).toEqual(['1.json', '2.json']);
  expect(await host.store.read('history/1.json')).toBe('\uFEFFé\r\n');
  await host.store.remove('history/1.json');
  await host.store.remove('history/1.json');
  expect(await host.store.read('history/1.json')).toBeUndefined();
  expect(await host.store.list('history')).toEqual(['2.json']);
  expect(readFileSync(join(home, 'toolboard', '.gitignore'), 'utf8')).toBe('*\n');
});

posixTest('is private', async () => {
  const { host, home } = hostWith({ 'config.yaml': OLD });
  await host.store.write('history/1.json', 'one');
  const modes = ['', 'history', 'history/1.json'].map((name) => modeOf(join(home, 'toolboard', name)));
  expect(modes).toEqual([0o700, 0o700, 0o600]);
});

test.for(['../config.yaml', 'a/../../config.yaml', '..\\config.yaml', '..', ''])(
  'refuses the name %j',
  async (name) => {
    const { host, home } = hostWith({ 'config.yaml': OLD, 'toolboard/.gitignore': '*\n' });
    const before = contentsOf(home);
    expect((await host.store.write(name, NEW)).kind).toBe('failed');
    expect(await host.store.read(name)).toBeUndefined();
    expect(await host.store.list(name)).toEqual([]);
    await host.store.remove(name);
    expect(contentsOf(home)).toEqual(before);
  },
);
