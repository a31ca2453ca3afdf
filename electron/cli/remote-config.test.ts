import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

const CONFIG = 'platform_toolsets:\n  cli: [terminal, file]\n';
const REMOTE = 'HERMES_CONFIG_BACKEND=remote\n';
const COMMANDS = [
  'list',
  'check',
  'why terminal --platform cli',
  'disable terminal --platform cli',
  'plugin install',
  'history',
];

test.each([
  ['the home’s .env', { '.env': REMOTE }],
  ['the managed .env', { 'managed/.env': 'HERMES_CONFIG_BACKEND=" Remote"\n' }],
  ['the environment', {}],
])('a remote config in %s stops every command', async (_, files) => {
  const { toolboard, config } = homeWith({ 'config.yaml': CONFIG, ...files });
  if (Object.keys(files).length === 0) process.env.HERMES_CONFIG_BACKEND = 'remote';
  for (const command of COMMANDS) {
    expect(await toolboard(command)).toEqual({
      code: 2,
      stdout: '',
      stderr: expect.stringContaining('This file is not Hermes’ config'),
    });
  }
  expect(config()).toBe(CONFIG);
});

test('a file that is not used is not called broken', async () => {
  const { toolboard } = homeWith({ 'config.yaml': 'a: [', '.env': REMOTE });
  expect((await toolboard('list')).stderr).toContain('HERMES_CONFIG_BACKEND=remote');
});

test('another backend changes nothing', async () => {
  const { toolboard } = homeWith({ 'config.yaml': CONFIG, '.env': 'HERMES_CONFIG_BACKEND=file\n' });
  expect((await toolboard('list')).code).toBe(0);
});
