import { join } from 'node:path';
import { habit, writeHistory } from '../electron/host/usage/testing/history';
import { expect, test } from './support/app';
import { start } from './support/program';
import { CHECKOUT, isolatedEnv } from './support/sandbox';

test('`usage` says so when there is too little memory to count', async ({ scratch, home }) => {
  test.skip(process.platform !== 'linux', 'Only Linux enforces `ulimit -v`.');
  writeHistory(home.path, habit('cli', ['todo']));
  // Node starts within 4 GB of address space, and WebAssembly does not.
  const script = 'ulimit -v 4000000 && exec "$0" "$1" usage';
  const args = ['-c', script, process.execPath, join(CHECKOUT, 'bin/toolboard.js')];
  expect(await start('/bin/sh', args, { env: isolatedEnv(scratch, home) }).ended).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining('not enough free memory'),
  });
});
