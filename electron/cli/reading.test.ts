import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { catalog } from '../../shared/testing/cases';
import { contentsOf } from '../host/testing/folders';
import { homeWith, mcpCache } from './testing/run';

const CONFIG = 'model: x\nplatform_toolsets:\n  telegram:\n    - todo\n    - file # mine\n';

describe('list', () => {
  test('prints all 36 surfaces as JSON, and leaves the home as it was', async () => {
    const { json, home } = homeWith({ 'config.yaml': CONFIG });
    const before = contentsOf(home);
    const { surfaces } = await json('list');
    expect(Object.keys(surfaces)).toHaveLength(36);
    expect(surfaces.telegram.selected).toContain('kanban_show');
    expect(surfaces.telegram.offered).toEqual(['patch', 'read_file', 'search_files', 'todo', 'write_file']);
    expect(contentsOf(home)).toEqual(before);
  });

  test('reads a missing config as an empty one', async () => {
    expect((await homeWith({}).on('webhook')).allowed).toEqual([
      'clarify',
      'vision_analyze',
      'web_extract',
      'web_search',
    ]);
  });

  test('offers Home Assistant once its token is set', async () => {
    const { on, write } = homeWith({ 'config.yaml': 'platform_toolsets:\n  slack: [homeassistant]\n' });
    expect((await on('slack')).offered).toEqual([]);
    write({ '.env': 'HASS_TOKEN=abc\n' });
    expect((await on('slack')).offered).toHaveLength(4);
  });

  test.each([
    ['a whole login', { providers: { 'xai-oauth': { tokens: { access_token: 'a', refresh_token: 'r' } } } }, true],
    ['a stored key alone', { credential_pool: { xai: [{ access_token: 'a' }] } }, false],
  ])('with %s, whether x_search selects itself is as in Hermes', async (_, auth, isSelected) => {
    const { selected } = await homeWith({ 'auth.json': JSON.stringify(auth) }).on('telegram');
    expect(selected.includes('x_search')).toBe(isSelected);
  });

  test('says when .env cannot be read', async () => {
    const { toolboard } = homeWith({ '.env': '#'.repeat(2 ** 21 + 1) });
    expect((await toolboard('list --json')).stderr).toMatch(/\.env.*2 MiB/u);
  });

  test('names the servers whose tools are not known', async () => {
    const { on } = homeWith({
      'config.yaml': 'mcp_servers:\n  a: {command: x}\n  b: {command: y}\n',
      ...mcpCache({ a: ['one'] }),
    });
    expect(await on('telegram')).toMatchObject({ unknown: ['mcp-b'], deferred: ['mcp__a__one'] });
  });

  test('takes a catalog, with its MCP tools', async () => {
    const files = {
      'config.yaml': 'mcp_servers:\n  a: {command: x}\n',
      'c.json': JSON.stringify({ ...catalog, mcpTools: { a: ['t'] } }),
    };
    const { json, home, toolboard } = homeWith({ ...files, 'bad.json': '{"hermesVersion": 1}' });
    expect((await json('list --catalog', join(home, 'c.json'))).surfaces.acp.selected).toContain('mcp__a__t');
    expect(await toolboard('list --catalog', join(home, 'bad.json'))).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/hermesVersion/u),
    });
  });

  test.each([
    ['all', 'ordinary', 0],
    ['web', 'worker', 12],
    ['kanban', 'orchestrator', 14],
    ['kanban', 'child', 0],
  ])('--toolsets %s as %s offers %i kanban tools', async (names, role, count) => {
    const { surfaces } = await homeWith({}).json(`list --toolsets ${names} --role ${role}`);
    expect(Object.keys(surfaces)).toEqual(['cli']);
    expect(surfaces.cli.offered.filter((name) => name.startsWith('kanban_'))).toHaveLength(count);
  });

  test('draws a table with a legend, and words for one platform', async () => {
    const { toolboard } = homeWith({ 'config.yaml': CONFIG });
    expect((await toolboard('list --platform cli --platform telegram')).stdout).toMatch(
      /^terminal +✓ +-$[^]*✓ on .*- off/mu,
    );
    expect((await toolboard('list --platform telegram')).stdout).toMatch(/^ {2}write_file +on +\d+ tokens$/mu);
  });

  test('has a row for each custom toolset', async () => {
    const { toolboard } = homeWith({
      'config.yaml': `${CONFIG}custom_toolsets: {desk: [todo, memory], web: [file]}\n`,
    });
    const rows = async () => (await toolboard('list --platform telegram')).stdout.match(/^.*\(custom.*/gmu);
    expect(await rows()).toEqual([expect.stringMatching(/^desk \(custom, needs the plugin\) +off$/u)]);
    await toolboard('plugin install');
    expect(await rows()).toEqual([expect.stringMatching(/^desk \(custom\) +partly on /u)]);
    await toolboard('enable desk --platform telegram');
    expect(await rows()).toEqual([expect.stringMatching(/^desk \(custom\) +on /u)]);
  });
});

test('why blames a custom toolset without the plugin only for the tools that it holds', async () => {
  const { toolboard } = homeWith({
    'config.yaml': 'platform_toolsets: {irc: [web, desk]}\ncustom_toolsets: {desk: [todo]}\n',
  });
  expect((await toolboard('why todo --platform irc')).stdout).toContain('desk is a custom toolset');
  expect((await toolboard('why memory --platform irc')).stdout).not.toContain('desk');
});

test.each([
  ['hermes-telegram', 'by itself once its key is set'],
  ['web', 'homeassistant is not on the list'],
])('why tells whether the token is all that [%s] lacks for Home Assistant', async (names, reason) => {
  const { toolboard } = homeWith({ 'config.yaml': `platform_toolsets:\n  telegram: [${names}]\n` });
  const { stdout } = await toolboard('why homeassistant --platform telegram');
  expect(stdout).toContain(reason);
  expect(stdout).not.toContain('can do the work of');
});

test('why names the line, and the command that changes it', async () => {
  const { stdout } = await homeWith({ 'config.yaml': CONFIG }).toolboard('why write_file --platform telegram');
  expect(stdout).toContain('file is on the list for Telegram (line 5)');
  expect(stdout).toContain('toolboard disable write_file --platform telegram --tool');
});

test.each([
  ['why termnal --platform cli', 'Did you mean "terminal"?'],
  ['disable writefile --platform cli', 'Did you mean "write_file"?'],
  ['list --platform api-server', 'Did you mean "api_server"?'],
  ['disable a:onee --everywhere', 'Did you mean "a:one"?'],
  ['disable mcp --everywhere', 'write "mcp-*"'],
  ['disable web --platform cli --install-plugin --no-plugin', 'Choose one'],
  ['list --jsno', "'--jsno'\n(Did you mean --json?)"],
  ['lst', 'Did you mean "list"?'],
  ['disable terminal', 'Say where'],
  ['disable terminal --everywhere --platform cli', 'Say where'],
  ['list --wide', 'unknown option'],
])('%s is bad usage', async (line, hint) => {
  const { code, stderr } = await homeWith({
    'config.yaml': 'mcp_servers:\n  a: {command: x}\n',
    ...mcpCache({ a: ['one'] }),
  }).toolboard(line);
  expect([code, stderr]).toEqual([2, expect.stringContaining(hint)]);
});

const deepBundles = Array.from({ length: 40 }, (_, at) => `  b${at}: [b${at + 1}]\n`).join('');

test.each([
  ['model: x\nagent:\n  a: [b\nkey: SECRET\n', /config\.yaml:\d: .*default tools/u],
  ['model: x\nplatform_toolsets: [SECRET]\n', /config\.yaml:2: platform_toolsets must hold keys/u],
  [`mcp_servers:\n  a:\n    tools:\n      exclude: [${'t, '.repeat(20_000)}]\n`, /more than 20,000 MCP servers/u],
  [`custom_toolsets:\n${deepBundles}`, /config\.yaml:2: .* more than 32 deep/u],
])('an unusable config is reported with its line, and never written: %#', async (text, message) => {
  const { toolboard, config } = homeWith({ 'config.yaml': text });
  const { code, stderr } = await toolboard('disable terminal --platform telegram');
  expect([code, stderr, config()]).toEqual([2, expect.stringMatching(message), text]);
  expect(stderr).not.toContain('SECRET');
});
