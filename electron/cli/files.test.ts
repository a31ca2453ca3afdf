import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { getIn } from '../../shared/config/data';
import { documentOf } from '../../shared/config/yaml/testing/helpers';
import { lacksPyYaml, NO_PYYAML, readWithPyYaml } from '../../shared/config/yaml/testing/pyyaml';
import { homeWith, mcpCache } from './testing/run';

const BLOCK = '# mine\nmodel: x\nplatform_toolsets:\n  telegram:\n    - terminal\n    - todo # plans\n';
const SCRIPTS = '# ação 工具 инструменты أدوات 도구 🙂\n';
const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
const OTHER_ENCODINGS = [
  ['UTF-16 LE', utf16],
  ['UTF-16 BE', (text) => utf16(text).swap16()],
  ['Latin-1', (text) => Buffer.from(`# ação\n${text}`, 'latin1')],
];

describe('config.yaml', () => {
  const withoutTerminal = (text) => text.replace(/ *- terminal *\r?\n|terminal, |"terminal", /, '');

  test.each([
    ['CRLF', BLOCK.replaceAll('\n', '\r\n')],
    ['mixed line ends', BLOCK.replace('\n', '\r\n')],
    ['a BOM', `\ufeff${BLOCK.replace('# mine\n', '')}`],
    ['no final newline', BLOCK.trimEnd()],
    ['trailing spaces and blank lines', `${BLOCK.replaceAll('\n', '  \n')}   \n\n`],
    ['tabs before values and comments', BLOCK.replace(': x', ':\tx').replace(' # plans', '\t# plans')],
    ['four spaces', BLOCK.replaceAll('  ', '    ')],
    ['one space', BLOCK.replaceAll('  ', ' ')],
    ['dashes under their key', BLOCK.replaceAll('    -', '  -')],
    ['document markers', `---\n${BLOCK}...\n`],
    ['comments in any script', SCRIPTS + BLOCK.replace('# plans\n', SCRIPTS)],
    ['a flow list', 'platform_toolsets:\n  telegram: [ terminal, todo ] # bot\n'],
    ['JSON', '{"platform_toolsets": {"telegram": ["terminal", "todo"]}}'],
    ['an anchor', BLOCK.replace('telegram:', 'telegram: &chat')],
    [
      'an alias',
      'platform_toolsets:\n  slack: &a [todo, terminal]\n  telegram: *a\n',
      (text) => text.replace('*a', '[todo]'),
    ],
    [
      'a merge key',
      'base: &a\n  telegram: [todo, terminal]\nplatform_toolsets:\n  <<: *a\n',
      (text) => `${text}  telegram: [todo]\n`,
    ],
  ])('with %s is read, and keeps its form', async (_, text, edited = withoutTerminal) => {
    const { json, config } = homeWith({ 'config.yaml': text });
    const { surfaces } = await json('list --platform telegram');
    expect(surfaces.telegram.offered).toEqual(['process', 'terminal', 'todo']);
    expect(await json('disable terminal --platform telegram')).toMatchObject({ status: 'saved' });
    expect(config()).toBe(edited(text));
  });

  test.each([
    ...OTHER_ENCODINGS.map(([name, encode]) => [
      name,
      encode(BLOCK),
      2,
      '(line 1). Save it as UTF-8. Hermes cannot load this file either. Until',
    ]),
    ['UTF-16 with no BOM', Buffer.from(BLOCK, 'utf16le'), 2, 'save the file as UTF-8'],
    ['tabs for indentation', BLOCK.replaceAll('  ', '\t'), 2, 'Line 4 has a tab'],
    ['a Markdown fence', `\`\`\`yaml\n${BLOCK}\`\`\`\n`, 2, 'Line 1 is a Markdown fence'],
    ['CR alone', BLOCK.replaceAll('\n', '\r'), 3, 'save the file with LF or CRLF'],
  ])('with %s is left as it is, and the message says why', async (_, content, code, cause) => {
    const { toolboard, home } = homeWith({ 'config.yaml': content });
    const result = await toolboard('disable terminal --platform telegram');
    expect(result).toMatchObject({ code, stderr: expect.stringContaining(cause) });
    expect(readFileSync(join(home, 'config.yaml'))).toEqual(Buffer.from(content));
  });
});

describe('.env', () => {
  const KEY = 'TAVILY_API_KEY=tvly-abcdefghijklmnop';
  async function listWith(env) {
    const { toolboard } = homeWith({ 'config.yaml': 'platform_toolsets:\n  cli: [search]\n', '.env': env });
    const { stdout, stderr } = await toolboard('list --platform cli --json');
    const { offered, uncertain } = JSON.parse(stdout).surfaces.cli;
    return { findsKey: offered.includes('web_search') && !uncertain.includes('web_search'), stderr };
  }

  test.each([
    ['CRLF', `A=1\r\n${KEY}\r\n`, true],
    ['CR alone', `A=1\r${KEY}\r`, true],
    ['a BOM and no final newline', `\ufeff${KEY}`, true],
    ['tabs, export and quotes', `\texport ${KEY.replace('=', '\t=\t"')}" \n`, true],
    ['comments in any script', `${SCRIPTS}${KEY} ${SCRIPTS}`, true],
    ['the key in a comment', `# ${KEY}\r\n`, false],
    ['an empty value', 'TAVILY_API_KEY=\r\n', false],
  ])('with %s is read', async (_, text, findsKey) => {
    expect(await listWith(text)).toEqual({ findsKey, stderr: '' });
  });

  test.each(OTHER_ENCODINGS)('in %s is read', async (_, encode) => {
    expect(await listWith(encode(KEY))).toEqual({ findsKey: true, stderr: '' });
  });
});

describe('odd names stay text', () => {
  const NAMES = [
    '__proto__',
    'constructor',
    '<img src=x>',
    'a: b',
    '$(x)',
    '*',
    'on',
    `"it's"`,
    'a\nforged',
    '\x1b[2J\x9b',
  ];
  // As a toolset, a star is Hermes' own name for all of them.
  const TOOLSETS = NAMES.filter((name) => name !== '*');
  const MEMBERS = 'tts vision video memory skills clarify file delegation session_search'.split(' ');
  const section = (key, names, value) =>
    `${key}:\n${names.map((name, at) => `  ${JSON.stringify(name).replace('\x9b', '\\x9b')}: ${value(at)}\n`).join('')}`;
  const onSlack = ['enable', 'disable'].map((verb) => `${verb} --platform slack --install-plugin`);

  test.for([
    {
      of: 'MCP servers',
      files: {
        'config.yaml': `${section('mcp_servers', NAMES, () => '{command: x}')}platform_toolsets:\n  slack: [todo, no_mcp]\n`,
        ...mcpCache(Object.fromEntries(NAMES.map((name) => [name, ['a']]))),
      },
      lines: onSlack,
      typed: NAMES.map((name) => `mcp-${name}`),
      path: ['platform_toolsets', 'slack'],
      entries: [...TOOLSETS, 'mcp-*'],
    },
    {
      of: 'MCP tools',
      files: { 'config.yaml': 'mcp_servers:\n  notes:\n    command: x\n', ...mcpCache({ notes: [...NAMES, 'other'] }) },
      lines: ['disable --everywhere', 'enable --everywhere'],
      typed: NAMES.map((name) => `notes:${name}`),
      path: ['mcp_servers', 'notes', 'tools', 'exclude'],
      // Hermes takes these entries for patterns.
      entries: NAMES.map((name) => name.replace(/[*[]/g, '[$&]')),
    },
    {
      of: 'toolsets',
      files: {
        'config.yaml': `${section('custom_toolsets', TOOLSETS, (at) => `[${MEMBERS[at]}]`)}platform_toolsets:\n  slack:\n    - todo\n`,
      },
      lines: onSlack,
      typed: TOOLSETS,
      path: ['platform_toolsets', 'slack'],
      entries: TOOLSETS,
    },
  ])('as names of $of', async ({ files, lines, typed, path, entries }, { skip }) => {
    const { toolboard, config } = homeWith(files);
    const texts = [];
    let output = (await toolboard('list --platform slack')).stdout;
    for (const line of lines) {
      const { code, stdout, stderr } = await toolboard(line, ...typed);
      expect([code, stderr]).toEqual([0, '']);
      output += stdout;
      texts.push(config());
    }
    const data = texts.map((text) => documentOf(text).data);
    expect(data.map((one) => entries.filter((entry) => getIn(one, path)?.includes(entry)))).toEqual([entries, []]);
    expect(output).toContain('<img src=x>');
    expect(output).not.toMatch(/(?!\n)\p{Cc}|^forged/mu);

    skip(lacksPyYaml, NO_PYYAML);
    expect(readWithPyYaml(texts)).toEqual(data);
  });
});
