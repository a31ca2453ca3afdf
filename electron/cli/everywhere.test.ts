import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

test('why without a platform answers for all, and says each answer once', async () => {
  const { toolboard, json } = homeWith({ 'config.yaml': 'platform_toolsets:\n  telegram: [web]\n' });
  const { answers } = await json('why write_file');
  expect(answers.map(({ platform }) => platform)).toEqual(Object.keys((await json('list')).surfaces));
  const { stdout } = await toolboard('why write_file');
  expect(stdout).toMatch(/^write_file everywhere but .*telegram.*: on$/m);
  expect(stdout).toMatch(/^write_file on telegram: off/m);
  expect(stdout).not.toContain('mattermost');
});

test('a change to every platform says so, in its review, its history and its drift', async () => {
  const { toolboard, write } = homeWith({ 'config.yaml': 'mcp_servers:\n  a: {command: a}\n' });
  expect((await toolboard('disable a --everywhere')).stdout).toMatch(/^everywhere\b/);
  write({ 'config.yaml': 'mcp_servers:\n  a: {command: a}\n' });
  for (const command of ['history', 'check']) {
    const { stdout } = await toolboard(command);
    expect(stdout).toContain('everywhere');
    expect(stdout).not.toContain('mattermost');
  }
});

test('--catalog takes a version', async () => {
  const { toolboard, json } = homeWith({ 'config.yaml': '' });
  expect((await json('list --catalog 0.23.0')).hermesVersion).toBe('0.23.0');
  expect((await json('list --catalog v0.20.4')).hermesVersion).toBe('0.20.4');
  for (const version of ['0.3.0', '9.9.9'])
    expect(await toolboard(`list --catalog ${version}`)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining('0.23.0'),
    });
});
