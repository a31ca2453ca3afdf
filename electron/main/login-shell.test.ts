import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { adoptLoginShell } from './login-shell';

describe.skipIf(process.platform === 'win32')('adoptLoginShell', () => {
  test('adds folders from a talkative profile, and takes no secret and no home over ours', async () => {
    const HOME = mkdtempSync(join(tmpdir(), 'toolboard-'));
    onTestFinished(() => rmSync(HOME, { recursive: true }));
    writeFileSync(join(HOME, '.profile'), 'printf Welcome\nexport PATH=/mine:/bin HERMES_HOME=/theirs TOKEN=secret\n');
    const env = { HOME, SHELL: '/bin/sh', PATH: '/bin', HERMES_HOME: '/ours' };
    await adoptLoginShell(env);
    expect(env).toEqual({ HOME, SHELL: '/bin/sh', PATH: '/bin:/mine', HERMES_HOME: '/ours' });
  });

  test('changes nothing when the shell is missing', async () => {
    const env = { SHELL: '/no/such/shell', PATH: '/bin' };
    await adoptLoginShell(env);
    expect(env).toEqual({ SHELL: '/no/such/shell', PATH: '/bin' });
  });
});
