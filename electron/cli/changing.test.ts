import { chmodSync, existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { contentsOf } from '../host/testing/folders';
import { homeWith, mcpCache } from './testing/run';

const CONFIG = 'model: x # mine\nplatform_toolsets:\n  telegram: [web, file, terminal]\n';
const mine = (more = {}) => homeWith({ 'config.yaml': CONFIG, ...more });

test('the review names a whole server or toolset once, and the powers that are gained', async () => {
  const { toolboard, json } = homeWith({
    'config.yaml': `${CONFIG}mcp_servers:\n  mail: {command: mail}\n`,
    ...mcpCache({ mail: ['read', 'send'] }),
  });
  const off = 'disable file mail --platform telegram --dry-run';
  expect((await toolboard(off)).stdout).toContain('\n  loses file and mcp-mail\n');
  expect((await json(off)).effects[0].lost).toEqual(expect.arrayContaining(['patch', 'mcp__mail__send']));
  const on = async (name) => (await toolboard(`enable ${name} --platform telegram --dry-run`)).stdout;
  expect(await on('todo')).toContain('\n  gains todo\n');
  expect(await on('session_search')).toContain('\n  gains session_search (Read past chats)\n');
});

test('the review leaves out a lost toolset that was never set up, unless nothing else is lost', async () => {
  const { toolboard, json } = homeWith({ 'config.yaml': 'platform_toolsets:\n  telegram: [todo, bfl, memory]\n' });
  const off = (names) => `disable ${names} --platform telegram --dry-run`;
  expect((await toolboard(off('todo bfl'))).stdout).toContain('\n  loses todo\n');
  expect((await json(off('todo bfl'))).effects[0].lost).toContain('bfl_flux3_get_result');
  expect((await toolboard(off('bfl'))).stdout).toContain('\n  loses bfl\n');
});

test('mending a typo loses no tool, in the review or in the history', async () => {
  const { json } = homeWith({ 'config.yaml': 'platform_toolsets:\n  telegram: [web, termnal]\n' });
  const effects = [{ surfaces: ['telegram'], gained: ['process', 'terminal'], lost: [] }];
  expect(await json('fix unknown-name')).toMatchObject({ effects });
  expect((await json('history')).history).toMatchObject([{ effects }]);
});

test.for(['reset', 'preset safe'])('%s takes both plugin flags, as released scripts may pass them', async (command) => {
  const { code } = await mine().toolboard(`${command} --platform telegram --install-plugin --no-plugin`);
  expect(code).toBe(0);
});

describe('enable and disable', () => {
  test('change one line, and write nothing the second time', async () => {
    const { json, config } = mine();
    expect(await json('disable terminal --platform telegram --install-plugin --unblock')).toMatchObject({
      status: 'saved',
      effects: [{ surfaces: ['telegram'], gained: [], lost: ['process', 'terminal'] }],
    });
    expect(config()).toBe(CONFIG.replace(', terminal', ''));
    expect(await json('disable terminal --platform telegram')).toMatchObject({ status: 'unchanged' });
  });

  test('say that CLI, TUI and Desktop change together', async () => {
    expect((await mine().toolboard('disable memory --platform tui')).stdout).toContain('share one toolset list');
  });

  test.each([
    ['disable terminal --platform telegram --dry-run', 0, '+   telegram: [web, file]'],
    ['disable write_file --platform telegram', 3, '--install-plugin'],
    ['enable read_file --platform webhook --no-plugin', 3, 'Wider without the plugin'],
    ['enable desktop_ui --platform telegram', 3, 'only on Desktop'],
    ['enable todo memory --platform cron', 3, 'every cron run'],
  ])('%s writes nothing', async (line, code, text) => {
    const { toolboard, home } = mine();
    const result = await toolboard(line);
    expect([result.code, result.stdout + result.stderr]).toEqual([code, expect.stringContaining(text)]);
    expect(contentsOf(home)).toEqual({ 'config.yaml': CONFIG });
  });

  test('record a denial without the plugin, and enforce it with', async () => {
    const { toolboard, on } = mine();
    expect((await toolboard('disable write_file --platform telegram --no-plugin')).stdout).toContain('not enforced');
    expect(await on('telegram')).toMatchObject({
      allowed: expect.arrayContaining(['write_file']),
      unenforced: ['write_file'],
    });
    expect((await toolboard('disable write_file --platform telegram')).code).toBe(3);
    await toolboard('disable write_file --platform telegram --install-plugin');
    expect((await on('telegram')).allowed).not.toContain('write_file');
  });

  test('want --unblock for what is blocked everywhere', async () => {
    const { toolboard, on } = mine();
    await toolboard('disable terminal --everywhere --install-plugin');
    expect(await toolboard('enable terminal --platform slack')).toMatchObject({
      code: 3,
      stderr: expect.stringMatching(/--unblock/u),
    });
    expect((await toolboard('enable terminal --platform slack --unblock')).stdout).toContain('rewrites');
    const shells = [await on('slack'), await on('telegram'), await on('acp')];
    expect(shells.map(({ allowed }) => allowed.includes('terminal'))).toEqual([true, false, false]);
  });

  test('take servers by either name, and tools of a server that was never listed', async () => {
    const { toolboard, config } = homeWith({
      'config.yaml': 'mcp_servers:\n  a: {command: x}\n  b: {command: y}\n',
      ...mcpCache({ a: ['one'] }),
    });
    await toolboard('disable b:rm --everywhere');
    await toolboard('disable a --platform slack');
    expect(config()).toBe(
      'mcp_servers:\n  a: {command: x}\n  b: {command: y, tools: {exclude: [rm]}}\nplatform_toolsets:\n  slack: [hermes-slack, b]\n',
    );
  });

  test('take mcp-* for every server', async () => {
    const { toolboard, on, config } = mine({
      'config.yaml': `${CONFIG}mcp_servers:\n  a: {command: x}\n  mcp: {command: y}\n`,
    });
    await toolboard('disable mcp-* --platform telegram');
    expect(config()).toContain('telegram: [web, file, terminal, no_mcp]');
    await toolboard('enable mcp-* --platform telegram');
    expect((await on('telegram')).unknown).toEqual(['mcp-a', 'mcp-mcp']);
  });

  test('refuse a read-only config, and show the change to paste', async () => {
    const { toolboard, home, config } = mine();
    chmodSync(join(home, 'config.yaml'), 0o444);
    expect(await toolboard('disable web --platform telegram')).toMatchObject({
      code: 3,
      stdout: expect.stringMatching(/\[file, terminal\]/u),
      stderr: expect.stringMatching(/read-only/u),
    });
    expect(config()).toBe(CONFIG);
  });

  test('say what to install where for a lone file', async () => {
    const { toolboard, home } = homeWith({ 'loose/mine.yaml': CONFIG });
    const file = join(home, 'loose/mine.yaml');
    expect((await toolboard('disable patch --platform telegram --install-plugin --config', file)).stdout).toContain(
      'toolboard plugin install',
    );
    expect(readFileSync(file, 'utf8')).toContain('telegram: [patch]');
    expect((await toolboard('enable patch --platform webhook --install-plugin --config', file)).code).toBe(3);
  });
});

describe('the review says what the list of tools does not', () => {
  test.each([
    [
      'disable terminal code_execution --platform discord',
      'On Discord, the agent still has cronjob, patch, write_file, and skill_manage, which can do the work of the tools that you turned off.',
    ],
    ['preset safe --platform discord', 'The MCP server a stays on for Discord.'],
    ['enable homeassistant --platform telegram', 'on Telegram yet. Home Assistant: HASS_TOKEN not set.'],
  ])('%s', async (line, note) => {
    const { toolboard } = mine({ 'config.yaml': `${CONFIG}mcp_servers:\n  a: {command: x}\n` });
    expect((await toolboard(line)).stdout).toContain(note);
  });
});

test('a shell counts as exposed until the last way to it is closed', async () => {
  const { toolboard, json } = homeWith({ '.env': 'DISCORD_BOT_TOKEN=abcdef\n' });
  const codes = async () => (await json('check')).findings.map(({ code }) => code);
  await toolboard('disable terminal code_execution --platform discord');
  expect(await codes()).toEqual(['shell-exposed']);
  await toolboard('disable cronjob file --platform discord');
  expect(await codes()).toEqual(['shell-exposed']);
  await toolboard('fix shell-exposed --install-plugin');
  expect(await codes()).toEqual([]);
});

test('preset and reset replace a platform’s tools', async () => {
  const { toolboard, on, config } = mine();
  await toolboard('preset safe --platform telegram');
  expect((await on('telegram')).offered).toEqual(['vision_analyze', 'web_extract', 'web_search']);
  await toolboard('reset --platform telegram');
  expect(config()).not.toContain('platform_toolsets');
});

test('the plugin is installed, upgraded and removed in one profile alone', async () => {
  const { toolboard, json, home, write } = mine({ 'profiles/work/config.yaml': CONFIG });
  const status = async (profile = 'work') => (await json(`plugin status --profile ${profile}`)).status;
  expect(await status()).toBe('missing');
  await toolboard('disable patch --platform telegram --install-plugin --profile work');
  expect([await status(), await status('default')]).toEqual(['active', 'missing']);
  expect((await toolboard('plugin install --profile work')).stdout).toMatch(/already so.*\nFor the side panel/u);
  write({ 'profiles/work/plugins/toolboard/dashboard/plugin_api.py': '# older\n' });
  expect(await status()).toBe('outdated');
  write({ 'profiles/work/plugins/toolboard/__init__.py': '' });
  expect(await status()).toBe('damaged');
  await toolboard('plugin install --profile work');
  write({ [`profiles/work/toolboard/loaded/${process.pid}.json`]: JSON.stringify({ format: 1, pid: process.pid }) });
  expect(await status()).toBe('loaded');
  expect((await toolboard('plugin remove --profile work')).stdout).toMatch(/telegram.*\n {2}gains patch[^]*Saved/u);
  expect([await status(), existsSync(join(home, 'profiles/work/plugins/toolboard'))]).toEqual(['missing', false]);
});

describe('history', () => {
  test('restores the tool settings and nothing else', async () => {
    const { toolboard, json, config, write } = mine();
    await toolboard('disable terminal --platform telegram');
    write({
      'config.yaml': `${config().replace('model: x', 'model: y')}mcp_servers:\n  later: {command: x, enabled: false}\n`,
    });
    const [{ id, effects }] = (await json('history')).history;
    expect(effects[0].lost).toEqual(['process', 'terminal']);
    expect((await toolboard(`history ${id}`)).stdout).toContain('-   telegram: [web, file, terminal]');
    await toolboard(`restore ${id}`);
    expect(config()).toBe(
      `${CONFIG.replace('model: x', 'model: y')}mcp_servers:\n  later: {command: x, enabled: false}\n`,
    );
    expect((await json('history')).history.map(({ restores }) => restores)).toEqual([id, undefined]);
    expect((await toolboard('history')).stdout).toContain(`Z  restored to before ${id}\n`);
  });

  test('leaves the other plugins alone', async () => {
    const { toolboard, json, config, write } = mine();
    await toolboard('disable patch --platform telegram --install-plugin');
    write({ 'config.yaml': config().replace('[toolboard]', '[toolboard, other]') });
    await toolboard(`restore ${(await json('history')).history[0].id}`);
    expect(config()).toBe(`${CONFIG}plugins:\n  enabled: [other]\n`);
  });

  test('tells what something else changed, also after a later save, and puts that back', async () => {
    const { toolboard, json, config, write, on } = mine();
    await toolboard('disable terminal --platform telegram');
    write({
      'config.yaml': `${config().replace('file]', 'file, code_execution]')}mcp_servers:\n  new: {command: x}\n`,
    });
    await toolboard('disable clarify --platform webhook');
    expect((await json('history')).drift.effects).toContainEqual(
      expect.objectContaining({ surfaces: ['telegram'], gained: ['execute_code', 'mcp-new:*'] }),
    );
    await toolboard('restore last-seen');
    expect(await on('telegram')).toMatchObject({ allowed: expect.not.arrayContaining(['execute_code']), unknown: [] });
    expect((await on('webhook')).allowed).not.toContain('clarify');
    expect((await json('history')).drift).toBeNull();
    expect((await toolboard('history')).stdout).toContain('Z  reverted a change that was made outside Toolboard');
  });

  test('is bounded, and outlives damaged files', async () => {
    const old = Array.from({ length: 120 }, (_, at) => [
      `toolboard/history/20200101-000000-${String(at).padStart(3, '0')}.json`,
      '{"format":1',
    ]);
    const { toolboard, json, home } = mine({
      ...Object.fromEntries(old),
      'toolboard/seen.json': '[',
      'toolboard/preferences.json': '\0',
    });
    expect((await toolboard('disable terminal --platform telegram')).code).toBe(0);
    expect(readdirSync(join(home, 'toolboard/history'))).toHaveLength(100);
    expect(await json('history')).toMatchObject({ history: { length: 1 }, damaged: { length: 99 } });
    expect(await toolboard('restore 20200101-000000-119')).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/damaged/u),
    });
    expect((await toolboard('restore ../../config')).code).toBe(2);
  });
});
