import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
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
