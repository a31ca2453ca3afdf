import { execFileSync } from 'node:child_process';
import { chmodSync, linkSync, lstatSync, mkdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBoard } from '../../../shared/board';
import { MAX_CONFIG_BYTES } from '../../../shared/config/maximums';
import { contentsOf, modeOf, tempFolder, writeFiles } from '../testing/folders';
import { hostWith } from '../testing/home';
import { failedWith, mustRead, save } from '../testing/hosts';

const listing = (toolset: string) => `platform_toolsets:\n  cli: [${toolset}]\n`;
const OLD = listing('web');
const NEW = listing('file');
const posixTest = test.skipIf(process.platform === 'win32');

posixTest('creates a private file, and keeps the mode of an existing one', async () => {
  const { host, config } = hostWith({});
  expect(await save(host, OLD)).toEqual({ kind: 'done' });
  expect(modeOf(config)).toBe(0o600);
  chmodSync(config, 0o664);
  expect(await save(host, NEW)).toEqual({ kind: 'done' });
  expect(modeOf(config)).toBe(0o664);
});

test.for([
  ['edited to the same length', (home: string) => writeFiles(home, { 'config.yaml': listing('tts') })],
  ['deleted', (home: string) => rmSync(join(home, 'config.yaml'))],
] as const)('leaves alone a file that was %s after it was read', async ([, change]) => {
  const { host, home } = hostWith({ 'config.yaml': OLD });
  const { revision } = await mustRead(host);
  change(home);
  const before = contentsOf(home);
  expect(await host.writeConfig(NEW, revision)).toEqual({ kind: 'changed-on-disk' });
  expect(contentsOf(home)).toEqual(before);
});

test('lets exactly one of several saves from one revision win', async () => {
  const { host, home } = hostWith({ 'config.yaml': OLD });
  const { revision } = await mustRead(host);
  const texts = ['file', 'todo', 'tts', 'vision'].map(listing);
  const outcomes = await Promise.all(texts.map((text) => host.writeConfig(text, revision)));
  const kinds = outcomes.map(({ kind }) => kind);
  expect(kinds.toSorted()).toEqual(['changed-on-disk', 'changed-on-disk', 'changed-on-disk', 'done']);
  expect(contentsOf(home)).toEqual({ 'config.yaml': texts[kinds.indexOf('done')] });
});

posixTest('writes through a symlink and keeps it', async () => {
  const { host, config } = hostWith({});
  const dotfiles = tempFolder({ 'hermes.yaml': OLD });
  symlinkSync(join(dotfiles, 'hermes.yaml'), config);
  expect(await save(host, NEW)).toEqual({ kind: 'done' });
  expect(lstatSync(config).isSymbolicLink()).toBe(true);
  expect(contentsOf(dotfiles)).toEqual({ 'hermes.yaml': NEW });
});

test('refuses to split a hard link', async () => {
  const { host, home, config } = hostWith({ 'config.yaml': OLD });
  linkSync(config, join(home, 'twin.yaml'));
  expect(await save(host, NEW)).toMatchObject(failedWith('hardLinked'));
  expect(contentsOf(home)).toEqual({ 'config.yaml': OLD, 'twin.yaml': OLD });
});

test.for([
  ['readOnlyFile', (home: string) => chmodSync(join(home, 'config.yaml'), 0o444)],
  ['managed', (home: string) => writeFiles(home, { '.managed': '' })],
] as const)('announces why it cannot save, even to root, and refuses: %s', async ([cause, lock]) => {
  const { host, home, config } = hostWith({ 'config.yaml': OLD });
  lock(home);
  expect((await mustRead(host)).readOnly).toMatchObject(failedWith(cause).message);
  expect(await save(host, NEW)).toMatchObject(failedWith(cause));
  expect(readFileSync(config, 'utf8')).toBe(OLD);
});

posixTest.for([
  ['folder', (path: string) => mkdirSync(path)],
  ['special', (path: string) => execFileSync('mkfifo', [path])],
  ['danglingLink', (path: string) => symlinkSync('gone.yaml', path)],
  ['linkLoop', (path: string) => symlinkSync('config.yaml', path)],
] as const)('neither reads nor replaces a config that is no file: %s', async ([cause, make]) => {
  const { host, home, config } = hostWith({});
  const { revision } = await mustRead(host);
  make(config);
  expect(await host.readConfig()).toMatchObject(failedWith(cause));
  expect(await host.writeConfig(NEW, revision)).toEqual({ kind: 'changed-on-disk' });
  expect(contentsOf(home)).toEqual({ 'config.yaml': '(not a file)' });
});

test('never makes a file that could not be opened again', async () => {
  const { host } = hostWith({ 'config.yaml': OLD });
  expect(await save(host, '#'.repeat(MAX_CONFIG_BYTES + 1))).toMatchObject(failedWith('wouldBeTooLarge'));
});

posixTest('a review names the real file of a config that is a link, and holds for that file alone', async () => {
  const { host, home, config } = hostWith({ 'dotfiles/hermes.yaml': OLD, 'twin.yaml': OLD });
  symlinkSync('dotfiles/hermes.yaml', join(home, 'between.yaml'));
  symlinkSync('between.yaml', config);
  const draft = [{ kind: 'everywhere', target: { kind: 'toolset', name: 'web' }, to: 'blocked' } as const];
  const board = createBoard(host);
  const review = await board.review({ draft, declinePlugin: false });
  expect(review?.notes.map(({ message }) => message)).toContainEqual({
    id: 'review.linked',
    values: { path: join(home, 'dotfiles/hermes.yaml') },
  });
  rmSync(config);
  symlinkSync('twin.yaml', config);
  const ticket = review?.ticket ?? '';
  expect(await board.save({ draft, declinePlugin: false, ticket })).toEqual({ kind: 'changed-on-disk' });
});
