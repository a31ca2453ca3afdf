import { describe, expect, test } from 'vitest';
import { MAX_BUNDLE_DEPTH, MAX_CONFIG_BYTES, MAX_MCP_TOOLS } from '../../shared/config/maximums';
import { homeWith } from './testing/run';

const LISTS = 'platform_toolsets:\n  telegram: [todo, terminal]\n';
const filled = (start, unit) => start + unit.repeat(Math.floor((MAX_CONFIG_BYTES - start.length) / unit.length));
const FULL = filled(`${LISTS}notes:\n`, `  - ${'word '.repeat(40)}# comment\n`).padEnd(MAX_CONFIG_BYTES, '#');
const multiplied = (link) =>
  Array.from({ length: 30 }, (_, at) => `k${at}: &a${at} ${at ? link(`*a${at - 1}, *a${at - 1}`) : '{x: 1}'}\n`).join(
    '',
  );

test('a config of exactly the limit is read and edited', async () => {
  const { toolboard, config } = homeWith({ 'config.yaml': FULL });
  expect(await toolboard('disable terminal --platform telegram')).toMatchObject({ code: 0 });
  expect(config() === FULL.replace(', terminal', '')).toBe(true);
});

test('an edit that would take it past the limit is refused', async () => {
  const { toolboard, config } = homeWith({ 'config.yaml': FULL });
  const result = await toolboard('enable file --platform telegram');
  expect(result).toMatchObject({ code: 3, stderr: expect.stringContaining('would make the file larger than 2 MiB') });
  expect(config() === FULL).toBe(true);
});

test.each([
  ['one byte too many', `${FULL}#`, 'larger than the limit of 2 MiB'],
  ['nothing but commas', filled('', ','), 'Line 1 has a value with a character that YAML reserves'],
  [
    'commas between brackets',
    `a: [${','.repeat(100_000)}]`,
    'Line 1 lacks a comma between two items, or has one too many',
  ],
  ['an error on every line', LISTS + 'a: "b" c\n'.repeat(20_000), 'Line 3 '],
  ['endless documents', filled(LISTS, '---\n'), 'Line 3 starts a second YAML document'],
  ['endless brackets', filled('a: ', '['), 'nested more than 100 levels'],
  ['aliases that multiply', multiplied((two) => `[${two}]`), 'more than 200,000 values'],
  ['merges that multiply', multiplied((two) => `{<<: [${two}]}`), 'more than 200,000 values'],
])('%s: refused with the cause', async (_, text, cause) => {
  expect(await homeWith({ 'config.yaml': text }).toolboard('list')).toEqual({
    code: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

describe('toolsets nested too deeply', () => {
  const chain = Array.from({ length: MAX_BUNDLE_DEPTH + 2 }, (_, at) => `  b${at}: [b${at + 1}]\n`);
  const deep = `${LISTS}custom_toolsets:\n${chain.join('')}`;

  test('are refused on their line', async () => {
    const { stderr } = await homeWith({ 'config.yaml': deep }).toolboard('list');
    expect(stderr).toMatch(/config\.yaml:4: .* more than 32 deep/u);
  });

  test.each([
    ['a later copy', { 'config.yaml': `${deep}custom_toolsets: {}\n` }],
    ['a managed config', { 'config.yaml': deep, 'managed/config.yaml': 'custom_toolsets: {b9: [web]}' }],
  ])('do not count where %s replaces them', async (_, files) => {
    expect(await homeWith(files).toolboard('list')).toMatchObject({ code: 0 });
  });
});

const numbered = (count, name) => Array.from({ length: count }, (_, at) => `${name}_${at}`);
const withServer = (toolCount, config = '') =>
  homeWith({
    'config.yaml': `mcp_servers:\n  big: {command: big}\n${config}`,
    'cache/mcp_schema_cache.json': JSON.stringify({
      big: { tools: numbered(toolCount, 'tool').map((name) => ({ name })) },
    }),
  });

test('a server past the limit of tools is named', async () => {
  expect(await withServer(MAX_MCP_TOOLS + 1).toolboard('list')).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('The tools of big are left out: they would pass the limit of 10,000'),
  });
});

test('of thousands of unknown denials, each is a finding and the first get a guess', async () => {
  const denials = `{cli: [write_flie, ${numbered(2000, 'nothing').join(', ')}, read_flie]}`;
  const { toolboard } = withServer(2000, `plugins: {entries: {toolboard: {settings: {disabled_tools: ${denials}}}}}\n`);
  const { findings } = JSON.parse((await toolboard('check --json')).stdout);
  const messages = findings.filter(({ code }) => code === 'unknown-name').map(({ message }) => message);
  expect(messages).toHaveLength(2002);
  expect(messages.filter((message) => message.includes('Did you mean'))).toEqual([
    expect.stringContaining('write_file'),
  ]);
});
