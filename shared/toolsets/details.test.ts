import { describe, expect, test } from 'vitest';
import { plainText } from '../messages/plain';
import { off, tool } from '../testing/planning';
import { boardWith, textOf, toolsIn } from './testing/board';

const CONFIG = `
platform_toolsets:
  telegram: [desk, notes]
  slack: [file, web, no_mcp]
agent: { disabled_toolsets: [risky] }
custom_toolsets:
  desk: [web, notes]
  risky: [desk]
  file: [todo]
  odd: web
mcp_servers:
  notes: { command: x }
  mail: { command: x }
platforms: { webhook: { extra: { routes: { push: { toolsets: [desk] } } } } }
`;
const OPEN = CONFIG.replace('[risky]', '[]');
const JOBS = { 'cron/jobs.json': JSON.stringify([{ id: '1', name: 'digest', enabled_toolsets: ['desk'] }]) };
const usesOf = ({ uses }) => Object.fromEntries(uses.map(({ kind, names }) => [kind, names]));

describe('the browser', () => {
  test('has every kind of toolset, and each opens', async () => {
    const ask = boardWith(CONFIG);
    const entries = await ask('toolsets');
    expect(entries.map(({ kind, name, count }) => `${kind} ${name} ${count}`)).toEqual(
      expect.arrayContaining([
        'custom desk 4',
        'custom file 0',
        'core file 4',
        'core context_engine undefined',
        'composite debugging 8',
        'composite coding 31',
        'mcp mcp-notes 2',
        'mcp mcp-mail undefined',
        'plugin spotify 7',
        'platform hermes-gateway 71',
        'platform hermes-irc 59',
        'wildcard * 106',
      ]),
    );
    for (const { name, kind, count = 0 } of entries) {
      const { tools, description } = await ask('toolset', { name, custom: kind === 'custom' });
      expect([toolsIn(tools).length, plainText(description).at(-1)], name).toEqual([count, '.']);
    }
  });

  test('names every use', async () => {
    const ask = boardWith(CONFIG, JOBS);
    const uses = async (name, custom = false) => usesOf(await ask('toolset', { name, custom }));
    expect(await uses('desk', true)).toEqual({
      listed: ['telegram'],
      bundle: ['risky'],
      cron: ['digest'],
      webhook: ['push'],
    });
    expect(await uses('risky', true)).toEqual({ setting: ['agent.disabled_toolsets'] });
    expect(await uses('hermes-cli')).toMatchObject({ default: ['cli', 'tui', 'desktop'] });
    expect(await uses('mcp-notes')).toMatchObject({ listed: ['telegram'], bundle: ['desk'] });
    expect(await uses('browser')).not.toHaveProperty('part');
    expect(await uses('file', true)).toEqual({});
  });

  test('follows the draft, and names a missing credential', async () => {
    const ask = boardWith(OPEN);
    const file = await ask('toolset', { name: 'file', custom: false, draft: [off(tool('patch'), 'slack')] });
    expect(usesOf(file).part).toEqual(['slack']);
    const { notes } = await ask('toolset', { name: 'homeassistant', custom: false });
    expect(textOf(notes)).toContain('HASS_TOKEN');
  });

  test.each([
    ['desk', true, 'gives nothing without the Toolboard plugin'],
    ['file', true, 'has this name'],
    ['odd', true, 'not a list'],
    ['browser', false, '/browser connect'],
    ['context_engine', false, 'context.engine'],
    ['all', false, 'even under all'],
    ['hermes-irc', false, 'In --toolsets it gives nothing'],
  ])('says what is particular to %s', async (name, custom, text) => {
    expect(textOf((await boardWith(CONFIG)('toolset', { name, custom })).notes)).toContain(text);
  });

  test('compares bundles with the CLI’s, and platforms with toolsets', async () => {
    const ask = boardWith(OPEN);
    const { besideCli } = await ask('toolset', { name: 'hermes-discord', custom: false });
    expect([besideCli.onlyLeft, besideCli.onlyRight].map(toolsIn)).toEqual([['discord', 'discord_admin'], []]);
    const { onlyRight, both } = await ask('compare', {
      left: { kind: 'platform', name: 'slack' },
      right: { kind: 'toolset', name: 'debugging' },
    });
    expect([toolsIn(onlyRight), both.count]).toEqual([['process', 'terminal'], 6]);
  });
});

describe('the editor', () => {
  test('previews the tools of a refused toolset too', async () => {
    const { tools, refusal } = await boardWith(CONFIG)('tryCustom', { name: 'web', members: ['desk', 'todo'] });
    expect(toolsIn(tools)).toEqual(['erase', 'find', 'todo', 'web_extract', 'web_search']);
    expect(plainText(refusal)).toContain('is taken');
  });

  test('a platform as a toolset never has a tool that the platform lacks', async () => {
    const draft = [off(tool('patch'), 'slack'), off(tool('web_extract'), 'slack')];
    const { members, notes } = await boardWith(OPEN)('bundleOf', { column: 'slack', draft });
    expect(members).toEqual(['bfl', 'search']);
    expect(textOf(notes)).toMatch(/part of their toolset: read_file, search_files, and write_file.*\n.*MCP servers/);
  });

  test('the desktop app’s own tools stay out of it', async () => {
    const { members, notes } = await boardWith('')('bundleOf', { column: 'desktop' });
    expect(members).toEqual((await boardWith('')('bundleOf', { column: 'cli' })).members);
    expect(textOf(notes)).toContain('Desktop adds them by itself');
  });
});
