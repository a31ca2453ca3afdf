import { expect, test } from 'vitest';
import { homeWith, mcpCache } from './testing/run';

const withLists = (lists) =>
  homeWith({
    'config.yaml': `platform_toolsets:\n${lists}mcp_servers:\n  a: {command: x}\n  b: {command: y}\n`,
    ...mcpCache({ a: ['one'], b: ['two'] }),
  });

test('unblock undoes a block, and gives nothing to a platform that did not have it', async () => {
  const { toolboard, config } = withLists('  discord: [web, a]\n  slack: [web, b]\n');
  const before = config();
  await toolboard('disable a --everywhere');
  expect(config()).toContain('enabled: false');
  expect((await toolboard('unblock a')).code).toBe(0);
  expect(config().replace(', enabled: true', '')).toBe(before);
});

test('unblock names who stays without, and the command that turns it on there', async () => {
  const { toolboard, on } = withLists('  discord: [web, a, no_mcp]\n');
  await toolboard('disable a --everywhere');
  const { stdout } = await toolboard('unblock a');
  expect(stdout).toMatch(/mcp-a\W* stays off on Discord\b/u);
  const [, command] = /toolboard (enable .*)/u.exec(stdout);
  expect(command).toBe('enable mcp-a --platform discord');
  await toolboard(command);
  expect((await on('discord')).selected).toContain('mcp__a__one');
});

const BLOCKED = 'agent:\n  disabled_toolsets:\n    - todo\nplatform_toolsets:\n  slack:\n    - web\n    - todo\n';

async function platformsWithTodo({ json }) {
  const { surfaces } = await json('list');
  return Object.keys(surfaces).filter((key) => surfaces[key].allowed.includes('todo'));
}

test.each([
  ['--unblock', ['cli', 'tui', 'desktop'], 70],
  ['--unblock-by-plugin --install-plugin', ['cli'], 45],
])(
  '%s gives a blocked toolset to no other platform, with a line or two for each',
  async (flags, gaining, mostLines) => {
    const cli = homeWith({ 'config.yaml': BLOCKED });
    const before = await platformsWithTodo(cli);
    expect(await cli.json(`enable todo --platform cli ${flags}`)).toMatchObject({ status: 'saved' });
    expect(new Set(await platformsWithTodo(cli))).toEqual(new Set([...before, ...gaining]));
    expect(cli.config()).toContain('  slack:\n    - web\n');
    expect(cli.config().split('\n').length).toBeLessThan(mostLines);
  },
);

test('why offers both ways to unblock', async () => {
  const { stdout } = await homeWith({ 'config.yaml': BLOCKED }).toolboard('why todo --platform cli');
  expect(stdout).toContain('toolboard enable todo --platform cli --unblock\n');
  expect(stdout).toContain('toolboard enable todo --platform cli --unblock-by-plugin\n');
});
