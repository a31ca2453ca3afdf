import { expect, test } from 'vitest';
import { say } from '../messages';
import { plainText } from '../messages/plain';
import { summaryOfTools, powersOf } from './tool-summary';

const SERVERS = ['a', 'b', 'c', 'd', 'e', 'f'];
const row = (name, kind, tools, power?) => ({
  name,
  kind,
  power,
  toolsKnown: tools.length > 0,
  tools: tools.map((tool) => ({ name: kind === 'mcp' ? `mcp__${name.slice(4)}__${tool}` : tool, label: tool })),
});
const groups = [
  {
    rows: [
      row('terminal', 'builtin', ['terminal', 'process']),
      row('file', 'builtin', ['read_file', 'write_file', 'patch']),
      row('mcp-new', 'mcp', [], 'mcp-writes'),
      ...SERVERS.map((server) => row(`mcp-${server}`, 'mcp', ['get', 'put'])),
    ],
  },
];
const ofServers = (...tools) => SERVERS.flatMap((server) => tools.map((tool) => `mcp__${server}__${tool}`));

test.each([
  [ofServers('get', 'put'), '6 servers'],
  [['terminal', 'process', 'patch', ...ofServers('get', 'put')], 'terminal, 6 servers and patch'],
  [['mcp__a__put'], '1 tool of mcp-a'],
  [ofServers('put'), '6 tools'],
  [['mcp-new:*', ...ofServers('put')], 'mcp-new and 6 other tools'],
  [['mcp__removed__get', 'mcp__removed__put', 'retired_tool'], 'mcp-removed and retired_tool'],
])('%j is summed up as %s', (names, words) => {
  const { phrases, portions } = summaryOfTools(names, groups);
  expect(plainText(say('text', { text: phrases })).replace(', and', ' and')).toBe(words);
  expect(portions.flatMap(({ tools }) => tools)).toHaveLength(names.filter((name) => !name.endsWith('*')).length);
});

test('a server whose tools are unknown counts as writing', () => {
  expect(powersOf(['mcp-new:*', 'process'], groups)).toEqual(['mcp-writes']);
});
