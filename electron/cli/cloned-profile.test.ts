import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

const configWith = (settings: object, enabled = ['toolboard']) =>
  JSON.stringify({ plugins: { enabled, entries: { toolboard: { settings } } } });
const LOCK = { allowed_tools: { telegram: ['todo'] } };

test('every profile warns of one that has limits and no plugin, until it is installed there', async () => {
  const { toolboard, json } = homeWith({
    'config.yaml': '',
    'profiles/clone/config.yaml': configWith(LOCK),
    'profiles/plain/config.yaml': configWith({ owners: { telegram: ['7'] } }),
    'profiles/removed/config.yaml': configWith(LOCK, []),
  });
  const command = 'toolboard plugin install --profile clone';
  for (const profile of ['default', 'plain', 'removed']) {
    expect(await toolboard(`check --profile ${profile}`)).toMatchObject({
      code: 1,
      stdout: expect.stringContaining(command),
    });
    expect((await json(`plugin status --profile ${profile}`)).profilesWithoutPlugin).toEqual(['clone']);
  }
  expect((await toolboard('plugin status')).stdout).toContain(command);
  const codesIn = async (profile) => (await json(`check --profile ${profile}`)).findings.map(({ code }) => code);
  expect(await codesIn('clone')).toContain('denial-unenforced');

  await toolboard(command.replace('toolboard ', ''));
  expect(await codesIn('default')).not.toContain('profile-lacks-plugin');
});
