import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from './lookup';
import { look } from './testing/look';

test('a program is found on the given PATH, not in the working folder', async () => {
  const { user } = await look({ programs: ['bin/uvx', 'work/uvx'] });
  const before = process.cwd();
  process.chdir(join(user, 'work'));
  onTestFinished(() => process.chdir(before));
  const find = (PATH?: string) => findProgram('uvx', (name) => (name === 'PATH' ? PATH : undefined));
  expect(find(delimiter + join(user, 'bin'))).toBe(
    join(user, process.platform === 'win32' ? 'bin/uvx.exe' : 'bin/uvx'),
  );
  expect([find(''), find('.'), find(undefined)]).toEqual([undefined, undefined, undefined]);
});

test('a folder, or a file that cannot be run, is no program', async () => {
  const { surroundings } = await look({ files: { 'bin/uvx': '', 'bin/browser-use/a': '' } });
  expect(surroundings.programs.browserUse).toBeUndefined();
});
