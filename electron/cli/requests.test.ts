import { rmSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { noteRequest } from '../host/testing/requests';
import { homeWith } from './testing/run';

const CONFIG = 'platform_toolsets:\n  telegram: [file, memory]\n';
const FILE_TOOLS = ['patch', 'read_file', 'search_files', 'write_file'].map((name) => ({ name, toolset: 'file' }));
const USUAL = [...FILE_TOOLS, { name: 'memory', toolset: 'memory' }];
const HOME_TOOLS = ['ha_call_service', 'ha_get_state'].map((name) => ({ name, toolset: 'homeassistant' }));

function watched(tools, { config = CONFIG, files = {}, ...fields } = {}) {
  const cli = homeWith({ 'config.yaml': config, ...files });
  for (const file of ['config.yaml', ...Object.keys(files)]) utimesSync(join(cli.home, file), 1, 1);
  noteRequest(cli.home, { tools, ...fields });
  return cli;
}

describe('a noted request', () => {
  test('is the evidence of its own column only', async () => {
    const { surfaces } = await watched(USUAL).json('list');
    expect(surfaces.telegram).toMatchObject({ evidence: 'seen', seenAt: '2026-01-02T03:04:00.000Z', uncertain: [] });
    expect(surfaces.discord.evidence).toBe('rules');
  });

  test.each(['config.yaml', '.env', 'plugins/other/__init__.py'])('no longer holds once %s changes', async (file) => {
    const { on, write } = watched([...USUAL, { name: 'terminal', toolset: 'terminal' }]);
    write({ [file]: file === 'config.yaml' ? `${CONFIG}# edited\n` : '' });
    expect(await on('telegram')).toMatchObject({
      evidence: 'rules',
      selected: expect.not.arrayContaining(['terminal']),
    });
  });

  test('no longer holds with another Hermes', async () => {
    const files = { 'hermes-agent/hermes_cli/__init__.py': '__version__ = "0.20.3"\n', 'hermes-agent/toolsets.py': '' };
    const evidence = async (hermes) => (await watched(USUAL, { files, hermes }).on('telegram')).evidence;
    expect([await evidence('0.20.3'), await evidence('0.20.2')]).toEqual(['seen', 'rules']);
  });

  test('says nothing about another release, whether it is installed since or only chosen', async () => {
    const tools = [...USUAL, { name: 'todo', toolset: 'todo' }];
    const config = 'platform_toolsets:\n  telegram: [file, memory, todo]\n';
    const files = { 'hermes-agent/hermes_cli/__init__.py': '__version__ = "0.23.0"\n', 'hermes-agent/toolsets.py': '' };
    const later = {
      evidence: 'rules',
      offered: ['memory', ...FILE_TOOLS.map(({ name }) => name), 'todo_list'].toSorted(),
    };
    expect(await watched(tools, { config, files, hermes: '0.20.4' }).on('telegram')).toMatchObject(later);

    const { json } = watched(tools, { config, hermes: '0.20.4' });
    expect((await json('list --catalog 0.23.0')).surfaces.telegram).toMatchObject(later);
    expect((await json('list --catalog 0.20.4')).surfaces.telegram.evidence).toBe('seen');
  });

  test.each([
    [true, false],
    [false, true],
  ])('that lacks a tool never unticks it; whole: %s, still offered: %s', async (whole, isOffered) => {
    const { allowed, offered } = await watched(USUAL.slice(1), { whole }).on('telegram');
    expect([allowed.includes('patch'), offered.includes('patch')]).toEqual([true, isOffered]);
  });

  test('gives the real size, with that of the bridge', async () => {
    const tools = [...USUAL, { name: 'forecast', toolset: 'weather', deferred: true }];
    const { tokens, deferred } = await watched(tools, { bridgeBytes: 2000 }).on('telegram');
    expect([tokens, deferred]).toEqual([(5 * 400 + 2000) / 4, ['forecast']]);
  });

  test.each(['{', '[]', '{"format": 2}', '{"format": 1, "column": "telegram", "tools": 3}'])(
    'that is damaged reads as absent: %s',
    async (text) => {
      const { on } = homeWith({ 'config.yaml': CONFIG, 'toolboard/requests/telegram.json': text });
      expect((await on('telegram')).evidence).toBe('rules');
    },
  );
});

describe('a tool that the rules say is off', () => {
  test('is on, is switched off by a denial, and leaves the others on through later saves', async () => {
    const { on, toolboard, config } = watched([...USUAL, ...HOME_TOOLS]);
    expect((await on('telegram')).offered).toEqual(expect.arrayContaining(['ha_call_service', 'ha_get_state']));
    await toolboard('disable ha_call_service --platform telegram --install-plugin');
    expect(config()).toMatch(/disabled_tools:\s+telegram:[\s[-]+ha_call_service/u);
    await toolboard('disable file --platform telegram');
    expect(await on('telegram')).toMatchObject({ evidence: 'rules', offered: ['ha_get_state', 'memory'] });
  });

  test('is a finding until it is switched off, and `why` says when it was seen', async () => {
    const { json, toolboard } = watched([...USUAL, ...HOME_TOOLS]);
    const found = async () => (await json('check')).findings.filter(({ code }) => code === 'seen-unexpected');
    expect(await found()).toMatchObject([{ line: 2, message: expect.stringContaining('ha_call_service') }]);
    const [{ reasons }] = (await json('why ha_get_state --platform telegram')).answers;
    expect(reasons[0]).toMatchObject({ status: 'pass', message: expect.stringMatching(/2026.*rules say/u) });
    expect(reasons.filter(({ status }) => status === 'fail')).toEqual([]);
    await toolboard('disable homeassistant --platform telegram --install-plugin');
    expect(await found()).toEqual([]);
  });

  test('stays ticked after an edit by hand, if it shows a credential', async () => {
    const { on, write } = watched(HOME_TOOLS, { config: '' });
    write({ 'config.yaml': '# edited\n' });
    expect((await on('telegram')).allowed).toContain('ha_get_state');
  });
});

describe.each([
  ['memory provider', { toolset: 'memory', source: 'attic' }, 'memory: {provider: attic}\n'],
  ['context engine', { toolset: 'context_engine', source: 'fold' }, 'context: {engine: fold}\n'],
  ['plugin', { toolset: 'weather', source: 'sky' }, 'plugins:\n  enabled: [sky]\n'],
  ['later release', { toolset: 'teleport' }, ''],
  ['later release, in a known toolset', { toolset: 'file' }, ''],
  ['unknown origin', { toolset: 'unregistered' }, ''],
])('a new tool of a %s', (_, origin, setting) => {
  const setUp = () => watched([...USUAL, { name: 'novel', ...origin }], { config: CONFIG + setting });

  test('stays on after an edit by hand', async () => {
    const { on, write } = setUp();
    expect((await on('telegram')).offered).toContain('novel');
    write({ 'config.yaml': `${CONFIG}${setting}# edited\n` });
    expect((await on('telegram')).offered).toContain('novel');
  });

  test('can be switched off and on, and nothing else changes', async () => {
    const { on, toolboard } = setUp();
    const { offered } = await on('telegram');
    expect((await toolboard('disable novel --platform telegram --install-plugin')).code).toBe(0);
    expect((await on('telegram')).offered).toEqual(offered.filter((name) => name !== 'novel'));
    await toolboard('enable novel --platform telegram');
    expect((await on('telegram')).offered).toEqual(offered);
  });

  test('is forgotten only when its source goes', async () => {
    const { on, write } = setUp();
    write({ 'config.yaml': CONFIG });
    expect((await on('telegram')).selected.includes('novel')).toBe(!origin.source);
  });
});

test('a provider’s tool is predicted wherever memory is', async () => {
  const tools = [...USUAL, { name: 'recall', toolset: 'memory', source: 'attic' }];
  const { json } = watched(tools, { config: `${CONFIG}memory: {provider: attic}\n` });
  for (const { selected } of Object.values((await json('list')).surfaces))
    expect(selected.includes('recall')).toBe(selected.includes('memory'));
});

test('a tool goes with its plugin’s files', async () => {
  const files = { 'plugins/sky/__init__.py': '' };
  const tools = [{ name: 'forecast', toolset: 'weather', source: 'sky' }];
  const { home, on } = watched(tools, { config: 'plugins:\n  enabled: [sky]\n', files });
  rmSync(join(home, 'plugins'), { recursive: true });
  expect((await on('telegram')).selected).not.toContain('forecast');
});

test('a server that was never listed gets the tools that were seen', async () => {
  const tools = [{ name: 'mcp__notes__add', toolset: 'mcp-notes', deferred: true }];
  const { on } = watched(tools, { config: 'mcp_servers:\n  notes: {command: notes}\n' });
  expect((await on('telegram')).deferred).toContain('mcp__notes__add');
});

test('a plugin’s tool in one of Hermes’ toolsets turns that on, on other platforms too', async () => {
  const tools = [{ name: 'shred', toolset: 'file', source: 'sky' }];
  const { on } = watched(tools, { config: 'plugins:\n  enabled: [sky]\n' });
  expect((await on('webhook')).selected).toEqual(expect.arrayContaining(['shred', 'write_file']));
});
