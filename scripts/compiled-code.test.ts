import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder, writeFiles } from '../electron/host/testing/folders';

const { openBundle } = createRequire(import.meta.url)('../bin/bundle.js') as typeof import('../bin/bundle.js');

function launch(folder: string) {
  const bundle = openBundle(folder, join(folder, 'code'));
  const { answer } = bundle.load('./main.cjs') as { answer: () => string };
  const result = answer();
  bundle.keepCode();
  return result;
}

const bundleSaying = (word: string) => ({
  'main.cjs': "exports.answer = () => require('./word.cjs').word();",
  'word.cjs': `exports.word = () => '${word}';`,
});

test('code that has served is not written again', () => {
  const folder = tempFolder(bundleSaying('one'));
  const writtenAt = () => statSync(join(folder, 'code', 'word.cjs'), { bigint: true }).mtimeNs;
  launch(folder);
  const first = writtenAt();
  expect(launch(folder)).toBe('one');
  expect(writtenAt()).toBe(first);
});

test('a new release of the same length does not run the old code', () => {
  const folder = tempFolder(bundleSaying('one'));
  launch(folder);
  writeFiles(folder, bundleSaying('two'));
  expect(launch(folder)).toBe('two');
});

test.each([
  ['cut off', (code: Buffer) => code.subarray(0, code.length / 2)],
  ['overwritten', (code: Buffer) => code.fill(0xff, code.length / 2)],
  ['empty', () => Buffer.alloc(0)],
])('code that is %s is compiled again', (_name, damage) => {
  const folder = tempFolder(bundleSaying('one'));
  const file = join(folder, 'code', 'word.cjs');
  launch(folder);
  const damaged = damage(readFileSync(file));
  writeFileSync(file, damaged);
  expect(launch(folder)).toBe('one');
  expect(readFileSync(file).equals(damaged)).toBe(false);
});
