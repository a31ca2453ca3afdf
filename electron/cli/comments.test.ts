import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBoard } from '../../shared/board';
import { tempFolder } from '../host/testing/folders';
import { openHost } from '../host/testing/hosts';
import { homeWith } from './testing/run';

const CONFIG = `model: {api_key: sk-first-secret}
agent:
platform_toolsets:
  # my own bot
  telegram:
    - 'web'
    - terminal   # for ops, password hunter2
    - file
  discord: &short [ todo,  web ] # keep it short
  slack: *short
  cron:
    - termnal # for backups
    - todo
mcp_servers:
  notes: {command: node, env: {TOKEN: second-secret}}
plugins: {}
`;

const lastSave = async ({ json }) => (await json('history')).history[0].id;

test.each([
  'disable terminal --platform telegram',
  'disable web --platform discord',
  'reset --platform telegram',
  'reset --platform discord',
  'preset safe --platform telegram',
  'disable mcp-notes terminal --everywhere --install-plugin',
  'lock --platform telegram --only web --install-plugin',
  'fix unknown-name',
])('taking back `%s` gives the same bytes, from a history without secrets or comments', async (change) => {
  const cli = homeWith({ 'config.yaml': CONFIG });
  expect(await cli.json(change)).toMatchObject({ status: 'saved' });
  const changed = cli.config();
  await cli.toolboard('restore', await lastSave(cli));
  expect(cli.config()).toBe(CONFIG);
  await cli.toolboard('restore', await lastSave(cli), '--install-plugin');
  expect(cli.config()).toBe(changed);

  const folder = join(cli.home, 'toolboard', 'history');
  const stored = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  expect(stored.join()).not.toMatch(/secret|hunter2|own bot|keep it|backups/);
});

test('a fix renames an item on its own line', async () => {
  const { toolboard, config } = homeWith({ 'config.yaml': CONFIG });
  await toolboard('fix unknown-name');
  expect(config()).toBe(CONFIG.replace('termnal', 'terminal'));
});

test('an item that is switched off leaves its name with its comment, and returns to it', async () => {
  const { toolboard, config } = homeWith({ 'config.yaml': CONFIG });
  await toolboard('disable terminal --platform telegram');
  expect(config()).toBe(CONFIG.replace('- terminal', '# (removed) - terminal'));
  await toolboard('enable terminal --platform telegram');
  expect(config()).toBe(CONFIG);
});

test('after another edit, a restore still puts each comment back beside its item', async () => {
  const cli = homeWith({ 'config.yaml': CONFIG });
  await cli.toolboard('reset --platform telegram');
  cli.write({ 'config.yaml': `# edited\n${cli.config()}` });
  await cli.toolboard('restore', await lastSave(cli));
  expect(cli.config()).toContain('  # my own bot\n  telegram:\n    - terminal   # for ops, password hunter2\n');
  expect(cli.config()).toMatch(/^# edited\n/);
});

test.each(['disable terminal', 'disable web', 'disable file', 'reset'])(
  'in a bracketed list too, after `%s` and another edit',
  async (change) => {
    const list = '[\n    web, # to search\n    # for ops\n    terminal,\n    file # for notes\n  ]';
    const cli = homeWith({ 'config.yaml': `platform_toolsets:\n  cli: [todo]\n  telegram: ${list}\n` });
    await cli.toolboard(`${change} --platform telegram`);
    cli.write({ 'config.yaml': `# edited\n${cli.config()}` });
    await cli.toolboard('restore', await lastSave(cli));
    expect(cli.config()).toMatch(/web,? # to search\n +# for ops\n +(?:- )?terminal,?\n +(?:- )?file # for notes\n/);
    expect(cli.config()).not.toContain('(removed)');
  },
);

const inEntry = (lines) =>
  `plugins:\n  enabled: [toolboard]\n  entries:\n    toolboard:\n${lines.replace(/^(?=.)/gm, '      ')}`;

test.each([
  [
    'an item that joins a list',
    'disabled_toolsets:\n  # too costly\n  - tts # really\nagent:\n  disabled_toolsets: [web] # for now\n',
    'agent:\n  disabled_toolsets: # for now\n    - web\n    # too costly\n    - tts # really\n',
  ],
  [
    'a setting that lacks a level',
    inEntry('# guests\nallowed_tools:\n  discord: # public\n    - todo # harmless\n  slack:\n    - todo # at work\n'),
    inEntry(
      'settings:\n  # guests\n  allowed_tools:\n    discord: # public\n      - todo # harmless\n    slack:\n      - todo # at work\n',
    ),
  ],
])('a fix takes the comments along with %s, and taking it back gives the same bytes', async (_, before, after) => {
  const cli = homeWith({ 'config.yaml': before });
  const { code } = (await cli.json('check')).findings.find(({ severity }) => severity !== 'note');
  await cli.toolboard(`fix ${code} --no-plugin`);
  expect(cli.config()).toBe(after);
  await cli.toolboard('restore', await lastSave(cli), '--no-plugin');
  expect(cli.config()).toBe(before);
});

test('a comment stays where it is when one platform loses the item and another gains it', async () => {
  const board = createBoard(openHost({ home: tempFolder({ 'config.yaml': CONFIG }) }));
  const flip = (column, on) => ({
    kind: 'switch',
    target: { kind: 'toolset', name: 'terminal' },
    columns: [column],
    on,
  });
  const { diff } = await board.review({ draft: [flip('telegram', false), flip('cron', true)], declinePlugin: false });
  expect(diff.flat().filter(({ kind, text }) => kind === 'added' && text.includes('- terminal'))).toContainEqual(
    expect.objectContaining({ text: '    - terminal' }),
  );
});
