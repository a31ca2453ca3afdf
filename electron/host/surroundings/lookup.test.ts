import { join } from 'node:path';
import { expect, test } from 'vitest';
import { findProgram } from './lookup';
import { look } from './testing/look';

test('on Windows a program needs one of PATHEXT’s extensions', async () => {
  const { user, env } = await look({ programs: ['bin/npx', 'bin/uvx.cmd'] });
  const variables = new Map(Object.entries({ ...env, PATHEXT: '.BAT;.CMD' }));
  const find = (name: string) => findProgram(name, (variable) => variables.get(variable), 'win32');
  expect(find('npx')).toBeUndefined();
  if (process.platform !== 'win32')
    expect([find('uvx'), find('uvx.cmd')]).toEqual(Array(2).fill(join(user, 'bin/uvx.cmd')));
});

test('a folder, or a file that cannot be run, is no program', async () => {
  const { surroundings } = await look({ files: { 'bin/uvx': '', 'bin/browser-use/a': '' } });
  expect(surroundings.programs.browserUse).toBeUndefined();
});
