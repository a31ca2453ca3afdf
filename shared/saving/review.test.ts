import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { tempFolder } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { PLUGIN_SOURCE } from '../../electron/host/testing/plugin';
import { pluginCopy } from '../../electron/host/testing/plugin-copy';
import { createBoard } from '../board';
import { plainText } from '../messages/plain';
import { everywhere, off, on, tool } from '../testing/planning';

const lists = (entries) => `platform_toolsets: {${entries}}\n`;
const NARROW = lists(['cli', 'acp', 'cron', 'webhook', 'telegram', 'slack'].map((key) => `${key}: [todo]`));
const OPEN = lists('cli: [todo, file, terminal], telegram: [todo, file, terminal]');
const SERVER = 'mcp_servers: {notes: {command: notes}}\n';
const blocking = (name) => `agent: {disabled_toolsets: [${name}]}\n`;
const plugin = (settings) => `plugins: {enabled: [toolboard], entries: {toolboard: {settings: {${settings}}}}}\n`;
const WITH_PLUGIN = { ...pluginCopy(), 'config.yaml': OPEN + plugin('') };
const WITH_TOOLSET = { ...pluginCopy(), 'config.yaml': `${NARROW}${plugin('')}custom_toolsets: {reading: [file]}\n` };
const INSTALL = { kind: 'plugin', action: 'install' };
const REMOVE = { kind: 'plugin', action: 'remove' };

const reviewIn = (home, draft) =>
  createBoard(openHost({ home }, { pluginSource: PLUGIN_SOURCE })).review({ draft, declinePlugin: false });

/** `files` is a home's files, or the text of its config. */
async function review(files, ...draft) {
  const result = await reviewIn(tempFolder(typeof files === 'string' ? { 'config.yaml': files } : files), draft);
  expect(result).toMatchObject({ changesAnything: true, refusals: [] });
  return result;
}

const said = ({ notes }, tone) => notes.filter((note) => note.tone === tone).map(({ message }) => plainText(message));
const warnings = async (...request) => said(await review(...request), 'warning').join('\n');
const remarks = async (...request) => said(await review(...request), 'quiet').join('\n');
const timing = async (...request) => (await review(...request)).timing.map((message) => plainText(message));

/** The warning appears, and its button leaves a draft that no longer has it. */
async function expectMended(text, files, ...draft) {
  const note = (await review(files, ...draft)).notes.find(({ message }) => plainText(message).includes(text));
  expect(note).toMatchObject({ tone: 'warning' });
  expect(await warnings(files, ...draft, ...note.action.intents)).not.toContain(text);
}

describe('giving others a shell', () => {
  const SHELL = 'can then run commands on this machine';

  test.for([
    ['terminal', 'terminal'],
    ['code_execution', 'execute_code'],
    ['computer_use', 'computer_use'],
  ])('is warned of for %s', async ([name, through]) => {
    expect(await warnings(NARROW, on(name, 'telegram'))).toContain(`on Telegram ${SHELL}, through ${through}.`);
  });

  test.for([
    ['one tool', NARROW, on(tool('terminal'), 'telegram')],
    ['a reset', NARROW, { kind: 'reset', column: 'telegram' }],
    ['a copy', lists('cli: [terminal], telegram: [todo]'), { kind: 'copy', column: 'telegram', from: 'cli' }],
    ['a lifted block', OPEN + blocking('terminal'), everywhere('terminal', 'unblocked')],
    [
      'removing the plugin',
      { ...WITH_PLUGIN, 'config.yaml': OPEN + plugin('disabled_tools: {all: [terminal]}') },
      REMOVE,
    ],
  ])('is warned of when it comes by %s', async ([, files, intent]) => {
    expect(await warnings(files, intent)).toMatch(new RegExp(`Telegram.* ${SHELL}`, 'u'));
  });

  test('names only the platforms that others write to', async () => {
    expect(await warnings(NARROW, ...['cli', 'telegram', 'slack'].map((key) => on('terminal', key)))).toMatch(
      /agent on (?:Telegram and Slack|Slack and Telegram) can then/u,
    );
  });

  test.for([
    ['on the CLI', NARROW, on('terminal', 'cli')],
    [
      'in an editor',
      { ...WITH_PLUGIN, 'config.yaml': plugin('disabled_toolsets: {acp: [terminal]}') },
      on('terminal', 'acp'),
    ],
    ['for cron', NARROW, on('terminal', 'cron')],
    ['for a tool that runs nothing', NARROW, on('memory', 'telegram')],
    ['where the shell was on already', OPEN, on('memory', 'telegram')],
    ['when the shell goes off', OPEN, off('terminal', 'telegram')],
  ])('is not warned of %s', async ([, files, intent]) => {
    expect(await warnings(files, intent)).not.toContain(SHELL);
  });
});

describe('the review warns', () => {
  test('of whatever a webhook gains', async () => {
    expect(await warnings(NARROW, on('memory', 'webhook'))).toContain('outside systems send, and they gain memory.');
    expect(await warnings(NARROW, on('memory', 'telegram'))).toBe('');
    expect(await warnings(NARROW, off('todo', 'webhook'))).toBe('');
  });

  test('of Python on the host, which comes with the shell where there is a browser', async () => {
    const browsing = `${lists('cli: [browser]')}browser: {backend: browser-use}\n`;
    expect(await warnings(browsing, on('terminal', 'cli'))).toContain('It runs Python on the host');
    expect(await warnings(NARROW, on('terminal', 'cli'))).toBe('');
  });

  test('of a loss that no switch undoes', async () => {
    expect(await warnings(lists('telegram: [todo, project]'), off('project', 'telegram'))).toMatch(
      /no box in the matrix can bring back project_.* on Telegram/u,
    );
    expect(await warnings(OPEN, off('terminal', 'telegram'))).not.toContain('can bring back');
  });

  test('of a way round what goes off', async () => {
    await expectMended('still has', OPEN, off('file', 'telegram'));
    expect(await warnings(OPEN, off('todo', 'telegram'))).toBe('');
  });

  test('of MCP servers that stay on where others lose the shell', async () => {
    await expectMended('notes stays on for Telegram', OPEN + SERVER, off('terminal', 'telegram'));
    expect(await warnings(OPEN + SERVER, off('terminal', 'cli'))).not.toContain('notes');
    expect(await warnings(OPEN + SERVER, off('todo', 'telegram'))).toBe('');
  });

  test('of a lifted block, and of platforms where it still leaves the tools off', async () => {
    const unblock = everywhere('memory', 'unblocked');
    expect(await warnings(OPEN + blocking('memory'), unblock)).toContain('This lifts the block on memory');
    await expectMended('memory stays off on', OPEN + blocking('memory'), unblock);
    expect(await warnings(blocking('memory'), unblock)).not.toMatch(/stays off on.*CLI/u);
    expect(await warnings(OPEN + blocking('memory'), off('todo', 'telegram'))).toBe('');
  });

  test('of a list that is wider whenever the plugin is not running', async () => {
    expect(await warnings(NARROW, on(tool('read_file'), 'telegram'))).toMatch(
      /Wider without.*write_file.* on Telegram/u,
    );
    expect(await warnings(NARROW, on('file', 'telegram'))).toBe('');
  });

  test('of a denial that nothing will enforce', async () => {
    const safeMode = { ...WITH_PLUGIN, '.env': 'HERMES_SAFE_MODE=1\n' };
    expect(await warnings(safeMode, off(tool('patch'), 'telegram'))).toContain('the agent keeps patch on Telegram');
    expect(await warnings(safeMode, off('todo', 'telegram'))).toBe('');
    expect(await warnings(WITH_PLUGIN, off(tool('patch'), 'telegram'))).not.toContain('not enforced');
  });

  test('of cron jobs that name a deleted toolset', async () => {
    const withJob = (name) => ({
      ...WITH_TOOLSET,
      'cron/jobs.json': JSON.stringify({ jobs: [{ id: 'a', name: 'Digest', enabled_toolsets: [name] }] }),
    });
    const remove = { kind: 'delete-custom', name: 'reading' };
    expect(await warnings(withJob('reading'), remove)).toContain(
      'still name reading, and need changing by hand: Digest.',
    );
    expect(await warnings(withJob('file'), remove)).toBe('');
  });
});

describe('the review mentions', () => {
  test.for([
    ['the list that the CLI shares', /Desktop/u, [NARROW, on('memory', 'cli')], [NARROW, on('memory', 'slack')]],
    [
      'a bundle spelt out',
      /Slack now spells out each toolset/u,
      ['', off('memory', 'slack')],
      [NARROW, on('memory', 'slack')],
    ],
    [
      'that later servers stay off',
      /add later stay off on Telegram/u,
      [OPEN + SERVER, off('mcp-notes', 'telegram')],
      [OPEN + SERVER, off('todo', 'telegram')],
    ],
    [
      'a context engine that comes on',
      /context engine come on for Slack/u,
      [`${lists('slack: []')}context: {engine: lcm}\n`, on('todo', 'slack')],
      [lists('slack: []'), on('todo', 'slack')],
    ],
    ['a missing prerequisite', /will not offer/u, [NARROW, on('image_gen', 'slack')], [NARROW, on('memory', 'slack')]],
    [
      'installing the plugin',
      /installs the Toolboard plugin/u,
      [OPEN, off(tool('patch'), 'cli')],
      [WITH_PLUGIN, off(tool('patch'), 'cli')],
    ],
    ['removing the plugin', /disables the Toolboard plugin/u, [WITH_PLUGIN, REMOVE], [OPEN, INSTALL]],
    [
      'custom toolsets that the plugin wakes',
      /custom toolsets work: reading/u,
      [`${OPEN}custom_toolsets: {reading: [file]}\n`, off(tool('patch'), 'cli')],
      [OPEN, off(tool('patch'), 'cli')],
    ],
  ])('%s', async ([, text, when, whenNot]) => {
    expect(await remarks(when[0], when[1])).toMatch(text);
    expect(await remarks(whenNot[0], whenNot[1])).not.toMatch(text);
  });

  test('the file behind a linked config', async () => {
    const home = tempFolder({ 'kept.yaml': NARROW });
    symlinkSync('kept.yaml', join(home, 'config.yaml'));
    expect(said(await reviewIn(home, [on('memory', 'slack')]), 'quiet').join()).toMatch(/is a link.*kept\.yaml/u);
    expect(await remarks(NARROW, on('memory', 'slack'))).toBe('');
  });
});

test.for([
  ['a chat platform', NARROW, on('memory', 'slack'), [/on Slack from the next message/u]],
  ['cron', NARROW, on('file', 'cron'), [/from the next run/u]],
  ['the CLI', NARROW, on('memory', 'cli'), [/CLI the next time you start it/u, /new sessions on TUI and Desktop/u]],
  ['a server', OPEN + SERVER, everywhere('mcp-notes', 'blocked'), [/\/reload-mcp/u]],
  [
    'a server, beside the plugin',
    { ...WITH_PLUGIN, 'config.yaml': OPEN + SERVER + plugin('') },
    everywhere('mcp-notes', 'blocked'),
    [/\/reload-mcp/u],
  ],
  ['a denial', WITH_PLUGIN, off(tool('patch'), 'telegram'), [/enforces the change from the next message on/u]],
  ['a first denial', OPEN, off(tool('patch'), 'telegram'), [/Restart Hermes so that it loads the plugin/u]],
  ['removing the plugin', WITH_PLUGIN, REMOVE, [/keeps the plugin until it is restarted/u]],
  [
    'a custom toolset',
    WITH_PLUGIN,
    { kind: 'save-custom', name: 'mine', members: ['todo'] },
    [/reads the custom toolsets again/u],
  ],
])('the review says when a change to %s applies', async ([, files, intent, expected]) => {
  expect(await timing(files, intent)).toEqual(expected.map((text) => expect.stringMatching(text)));
});

describe('a line that the user did not ask for gets its reason', () => {
  test.each([
    ['platform_toolsets:\n  telegram: [todo]\n', off('todo'), /context_engine on a list gives no tools/u],
    ['', off('bfl'), /known_builtin_toolsets gets bfl\. That keeps Hermes from turning it on/u],
    ['mcp_servers:\n  a: {command: x}\n', off('mcp-a'), /no_mcp on a list turns MCP servers off/u],
  ])('%j', async (yaml, intent, reason) => {
    expect(await remarks(yaml, intent)).toMatch(reason);
  });
});

test('advice to turn off more comes only with a change that closes something', async () => {
  const advises = async (intent) => (await review('', intent)).notes.some(({ action }) => action);
  expect([await advises(off('terminal')), await advises(off('file'))]).toEqual([true, true]);
  expect([await advises(off('web')), await advises(off('file', 'cli'))]).toEqual([false, false]);
});
