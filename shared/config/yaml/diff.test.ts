import { expect, test } from 'vitest';
import { maskedDiff } from './diff';
import { documentOf } from './testing/helpers';

const SIGNS = { same: ' ', added: '+', removed: '-' };
const diffOf = (before: string, after: string) =>
  maskedDiff(documentOf(before), documentOf(after)).map((hunk) =>
    hunk.map(({ kind, line, text }) => `${line}${SIGNS[kind]}${text}`),
  );

test('changes come with two lines of context and their line numbers', () => {
  const text = (first: string, last: string) =>
    `\ufefftoolsets: [${first}] # note\r\nmodel:\r\n  default: x\r\na: 1\r\nb: 2\r\nplatform_toolsets:\r\n  cli:${last}`;
  expect(diffOf(text('a', ''), text('b', '\r\n    - web'))).toEqual([
    ['1-toolsets: [a] # •••', '1+toolsets: [b] # •••', '2 model:', '3   default: •••'],
    ['6 platform_toolsets:', '7   cli:', '8+    - web'],
  ]);
});

test('equal texts have no diff', () => {
  expect(diffOf('a: 1\n', 'a: 1\n')).toEqual([]);
});

test('a tool setting stays readable on a line that it shares', () => {
  const text = (enabled: boolean) =>
    `mcp_servers:\n  My-Server: {url: "https://u:p@h", enabled: ${enabled}, args: [-k, x]}\n`;
  expect(diffOf(text(true), text(false))[0]?.at(-1)).toBe(
    '2+  My-Server: {url: •••, enabled: false, args: [•••, •••]}',
  );
});

test('a server’s filters stay readable', () => {
  const lines = ['mcp_servers:', '  s:', '    tools: {include: a, allow: [b], prompts: false}'];
  expect(diffOf('', lines.join('\n'))).toEqual([lines.map((line, at) => `${at + 1}+${line}`)]);
});

test.each([
  ['values', 'model:\n  api_key: hunter\n  list: [hunter, {a: hunter}]\n'],
  ['comments', '#hunter\ntoolsets: [ # hunter\n  a, # hunter\n  ]\nplatform_toolsets: | # hunter\n  b\n'],
  ['text over several lines', 'a: |\n  toolsets: hunter\n  # hunter\nb: "x\n  hunter"\nc: x\n  hunter\n'],
  [
    'servers',
    'mcp_servers:\n  s:\n    headers: {hunter: hunter}\n    env:\n      hunter: x\n    args:\n    - hunter\n',
  ],
  ['a server’s misplaced lines', 'mcp_servers:\n  s:\n    tools:\n      Auth: hunter\n      env: {A: hunter}\n'],
  ['keys', 'sk-hunter: 1\nmodel:\n  hunter2: 1\n  other: {hunter: 1}\napi_keys:\n  hunter: me\nagent: {hunter}\n'],
  ['anchors and directives', '%TAG ! hunter\n---\na: &hunter b\nc: *hunter\n'],
  ['ignored copies and merges', 'a: hunter\na: 1\nagent:\n  <<: {b: hunter}\n'],
  ['names of tool settings in other places', 'a:\n  toolsets: [hunter]\nplatforms:\n  - toolsets: hunter\n'],
  ['files that cannot be edited', 'toolsets: "a"#hunter\rb: [c,\nhunter]\n'],
])('secrets in %s are masked', (_, text) => {
  const lines = [...diffOf('', text), ...diffOf(text, '')].flat();
  expect(lines).toHaveLength(2 * text.split(/[\r\n]/).slice(0, -1).length);
  expect(lines.join('\n')).not.toContain('hunter');
});
