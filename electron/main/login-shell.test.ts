import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../host/testing/folders';
import { adoptLoginShell } from './login-shell';

const JOB = 'sleep 1000 & echo $! > "$HOME/job"\n';
const endJob = (home: string) => process.kill(Number(readFileSync(join(home, 'job'), 'utf8')), 'SIGKILL');

describe.skipIf(process.platform === 'win32')('adoptLoginShell', () => {
  test('puts a talkative profile’s folders first, and takes no secret and no home over ours', async () => {
    const HOME = tempFolder({
      '.profile': 'printf Welcome\nexport PATH=/mine:/bin HERMES_HOME=/theirs TOKEN=secret\n',
    });
    const env = { HOME, SHELL: '/bin/sh', PATH: '/ours:/bin', HERMES_HOME: '/ours' };
    await adoptLoginShell(env);
    expect(env).toEqual({ HOME, SHELL: '/bin/sh', PATH: '/mine:/bin:/ours', HERMES_HOME: '/ours' });
  });

  test('does not wait for a job that the profile starts', async () => {
    const env = { HOME: tempFolder({ '.profile': `${JOB}export PATH=/mine\n` }), SHELL: '/bin/sh', PATH: '/bin' };
    await adoptLoginShell(env, 1_000_000);
    endJob(env.HOME);
    expect(env.PATH).toBe('/mine:/bin');
  });

  test('gives up on a profile that waits for its job', async () => {
    const env = { HOME: tempFolder({ '.profile': `${JOB}wait\n` }), SHELL: '/bin/sh', PATH: '/bin' };
    await adoptLoginShell(env, 2000);
    endJob(env.HOME);
    expect(env.PATH).toBe('/bin');
  });

  test('changes nothing when the shell is missing', async () => {
    const env = { SHELL: '/no/such/shell', PATH: '/bin' };
    await adoptLoginShell(env);
    expect(env).toEqual({ SHELL: '/no/such/shell', PATH: '/bin' });
  });
});
