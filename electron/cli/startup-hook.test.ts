import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { homeWith, pluginSource } from './testing/run';

function setup(files = {}) {
  const run = homeWith({ 'config.yaml': 'platform_toolsets:\n  telegram: [todo, web, file]\n', ...files });
  const has = (path: string) => existsSync(join(run.home, path));
  return { ...run, has };
}

const [HOOK, NOTE] = ['hooks/toolboard/handler.py', 'hooks/toolboard/has-limits'];

test('the hook comes and goes with the plugin, and the review says so', async () => {
  const { home, toolboard, json, has } = setup();
  expect((await toolboard('plugin install --dry-run')).stdout).toContain('start-up hook');
  expect(has('hooks')).toBe(false);
  await json('plugin install');
  expect(readFileSync(join(home, HOOK))).toEqual(readFileSync(join(pluginSource, 'runtime/startup_hook.py')));
  expect((await json('plugin install')).status).toBe('unchanged');

  rmSync(join(home, HOOK));
  expect(await json('plugin install')).toMatchObject({ status: 'saved', notes: [expect.stringContaining('hook')] });
  expect(has(HOOK)).toBe(true);
  await json('lock --platform telegram');
  await json('plugin remove');
  expect(has('hooks/toolboard')).toBe(false);
});

test.for([
  ['lock --platform telegram', true],
  ['disable web --platform telegram/groups', true],
  ['disable patch --platform telegram', true],
  ['disable web --platform telegram', false],
  ['owners 7 --platform telegram', false],
])('after `%s`, the note says that there are limits: %s', async ([line, hasLimits]) => {
  const { json, has } = setup();
  await json('plugin install');
  expect((await json(line)).status).toBe('saved');
  expect([has(HOOK), has(NOTE)]).toEqual([true, hasLimits]);
  await json(`restore ${(await json('history')).history[0].id}`);
  expect(has(NOTE)).toBe(false);
});

test('the default profile has the hook for as long as a profile that it may serve has limits', async () => {
  const { json, has } = setup({ 'profiles/a/config.yaml': '', 'profiles/b/config.yaml': '' });
  await json('plugin install --profile a');
  expect(has('hooks')).toBe(false);
  for (const profile of 'ab') await json(`lock --platform telegram --install-plugin --profile ${profile}`);
  expect([has(HOOK), has(NOTE), has(`profiles/a/${NOTE}`)]).toEqual([true, false, true]);
  await json('disable web --platform telegram');
  await json('unlock --platform telegram --profile a');
  expect(has(HOOK)).toBe(true);
  await json('plugin remove --profile b');
  expect([has(HOOK), has(`profiles/a/${HOOK}`), has(`profiles/b/${HOOK}`)]).toEqual([false, true, false]);
});

test('a save says so if the hook cannot be written', async () => {
  const { toolboard, config } = setup({ hooks: 'a file' });
  expect((await toolboard('lock --platform telegram --install-plugin')).stdout).toContain('could not be updated');
  expect(config()).toContain('allowed_tool');
});
