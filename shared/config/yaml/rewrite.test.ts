import { describe, expect, test } from 'vitest';
import { overlaid, setIn } from '../data';
import { rewrite } from './rewrite';
import { documentOf, valueOf } from './testing/helpers';

/** The new text, or the id and line of the refusal. */
function edit(text: string, path: string, value: unknown): string {
  const document = documentOf(text);
  const result = rewrite(
    document,
    setIn(document.data, path.split('.'), value === undefined ? undefined : valueOf(value)),
  );
  return result.kind === 'rewritten' ? result.document.text : `${result.problem.message.id} ${result.problem.line}`;
}

type Case = [name: string, before: string, path: string, value: unknown, after: string];
const check = (_: string, before: string, path: string, value: unknown, after: string) =>
  expect(edit(before, path, value)).toBe(after);

const MANY = Array.from({ length: 12 }, (_, at) => `toolset_${at}`);

// prettier-ignore
test.each<Case>([
  ['an item goes in place', 'k:\n  - a\n  - c\n', 'k', ['z', 'a', 'b', 'c'], 'k:\n  - z\n  - a\n  - b\n  - c\n'],
  ['a removed item leaves its comment, with its name', 'k:\n  - a # 1\n  - b\n# 2\nm: 1\n', 'k', ['b'], 'k:\n  # (removed) - a # 1\n  - b\n# 2\nm: 1\n'],
  ['a new item comes before the next comment', 'k:\n-   a # 1\n# 2\nm: 1\n', 'k', ['a', 'b'], 'k:\n-   a # 1\n-   b\n# 2\nm: 1\n'],
  ['the last item leaves an empty list', 'k: # 1\n  - a # 2\nm: 1\n', 'k', [], 'k: [] # 1\n  # (removed) - a # 2\nm: 1\n'],
  ['quotes follow the other items', "k:\n  - 'a'\n", 'k', ['a', 'b'], "k:\n  - 'a'\n  - 'b'\n"],
  ['a number stays as written', 'k:\n  - 010\n', 'k', [8, '8'], 'k:\n  - 010\n  - "8"\n'],
])('block lists: %s', check);

// prettier-ignore
test.each<Case>([
  ['items come and go', 'k: [a, b, c] # 1\n', 'k', ['z', 'b', 'd'], 'k: [z, b, d] # 1\n'],
  ['padding and a trailing comma stay', 'k: [ a, ]\n', 'k', ['a', 'b'], 'k: [ a, b, ]\n'],
  ['all items go', 'k: [ a, b, ]\n', 'k', [], 'k: []\n'],
  ['one item per line', 'k: [\n  a, # 1\n  b # 2\n]\n', 'k', ['b', 'c'], 'k: [\n  # (removed) a, # 1\n  b, # 2\n  c\n]\n'],
  ['one per line, with trailing commas', 'k: [\n  a,\n  b,\n]\n', 'k', ['a', 'c'], 'k: [\n  a,\n  c,\n]\n'],
  ['wrapped lines', 'k: [a, b,\n    c, d]\n', 'k', ['a', 'd', 'e'], 'k: [a,\n    d, e]\n'],
  ['a wrapped line that empties', 'k: [a,\n    b]\n', 'k', ['a'], 'k: [a]\n'],
  ['a key joins a flow map', 'k: {a: 1, b: }\n', 'k.c', ['d'], 'k: {a: 1, b: , c: [d]}\n'],
  ['a key with no colon gets a value', 'k: {a, b: 1}\n', 'k.a', ['c'], 'k: {a: [c], b: 1}\n'],
  ['JSON', '{\n  "k": {\n    "a": ["b"]\n  }\n}\n', 'k.a', ['b', 'c'], '{\n  "k": {\n    "a": ["b", "c"]\n  }\n}\n'],
  [
    'JSON with tabs',
    '{\n\t"k": {\n\t\t"a": [\n\t\t\t"b"\n\t\t]\n\t}\n}\n',
    'k.a',
    ['b', 'c'],
    '{\n\t"k": {\n\t\t"a": [\n\t\t\t"b",\n\t\t\t"c"\n\t\t]\n\t}\n}\n',
  ],
  ['JSON stays JSON', '{"k": {"a": 1}}', 'k.b', { c: ['d'] }, '{"k": {"a": 1, "b": {"c": ["d"]}}}'],
])('flow collections: %s', check);

// prettier-ignore
test.each<Case>([
  ['a bare key gets a list before its comment', 'k:   # 1\n', 'k', ['a'], 'k: [a]   # 1\n'],
  ['text becomes a list', 'k: "[a,\n  b]" # 1\nm: 1\n', 'k', ['a'], 'k: [a]\n  # (removed) b]" # 1\nm: 1\n'],
  ['block text becomes a list', 'k: | # 1\n  a\nm: 1\n', 'k', ['a'], 'k: [a] # 1\nm: 1\n'],
  ['null becomes a mapping', 'k: null\nm: 1\n', 'k.a.b', true, 'k:\n  a:\n    b: true\nm: 1\n'],
  ['{} gains a key', 'k: {} # 1\n', 'k.a', ['b'], 'k: # 1\n  a: [b]\n'],
  ['the last key leaves {}', 'k:\n  a: 1\n', 'k.a', undefined, 'k: {}\n'],
  ['a removed key leaves its comments', 'k: # 1\n  # 2\n  - a # 3\nm: 1\n', 'k', undefined, '# (removed) k: # 1\n  # 2\n  # (removed) - a # 3\nm: 1\n'],
  ['comments do not slip into block text', 'm: |\n  a\nk:\n  - b # 1\n', 'k', undefined, 'm: |\n  a\n# (removed) k:\n# (removed) - b # 1\n'],
  ['a new key follows the comments of its section', 'k:\n  a: 1\n  # 1\n# 2\nm: 1\n', 'k.b', 2, 'k:\n  a: 1\n  # 1\n  b: 2\n# 2\nm: 1\n'],
  ['the indentation is the file’s', 'm:\n    a: 1\n', 'k.a', ['b'], 'm:\n    a: 1\nk:\n    a: [b]\n'],
  ['a new list is like its siblings', 'k:\n  a:\n  - b\n', 'k.c', ['d'], 'k:\n  a:\n  - b\n  c:\n  - d\n'],
  ['so is one that was empty', 'k:\n  a:\n  - b\n  c: []\n', 'k.c', ['d'], 'k:\n  a:\n  - b\n  c:\n  - d\n'],
  ['a long list is a block', '', 'k', MANY, `k:\n${MANY.map((name) => `  - ${name}\n`).join('')}`],
  ['the last copy of a key is edited', 'k: [a]\nk: [b]\n', 'k', ['c'], 'k: [a]\nk: [c]\n'],
  ['every copy is removed', 'k: [a]\nm: 1\nk: [b]\n', 'k', undefined, 'm: 1\n'],
  ['doubtful names are quoted', '', 'k.y', ['*', 'a: b', 'on', '12306', 'e5', '\x1b\x85', 'a-b'], 'k:\n  "y": ["*", "a: b", "on", "12306", "e5", "\\u001b\\u0085", a-b]\n'],
])('keys and values: %s', check);

// prettier-ignore
test.each<Case>([
  ['BOM and CRLF', '\ufeffk:\r\n  - a\r\n', 'k', ['b', 'a'], '\ufeffk:\r\n  - b\r\n  - a\r\n'],
  ['a BOM before a removed line', '\ufeffk: 1\nm: 2\n', 'k', undefined, '\ufeffm: 2\n'],
  ['no final newline', 'm: 1\r\nk:\r\n- a', 'k', ['a', 'b'], 'm: 1\r\nk:\r\n- a\r\n- b'],
  ['block text with no final newline stays last', 'm: |\n  a', 'k', 1, 'k: 1\nm: |\n  a'],
  ['document markers', '---\nm: 1\n...\n', 'k', 1, '---\nm: 1\nk: 1\n...\n'],
  ['only comments', '# 1\n---\n...\n', 'k', 1, '# 1\n---\nk: 1\n...\n'],
  ['only {}', '{} # 1\n', 'k', 1, '# (removed) {} # 1\nk: 1\n'],
  ['a file that only PyYAML reads is refused', 'k: [a,\nb]\n', 'k', [], 'yaml.shallowContinuation 1'],
])('the file’s form: %s', check);

// prettier-ignore
test.each<Case>([
  ['a comment above an item keeps its name below it', 'k:\n  # 1\n  - a\n  - b\n', 'k', ['b'], 'k:\n  # 1\n  # (removed) - a\n  - b\n'],
  ['also between brackets', 'k: [\n  # 1\n  a,\n  b,\n]\n', 'k', ['b'], 'k: [\n  # 1\n  # (removed) a,\n  b,\n]\n'],
  ['a new first item goes above the old one’s comment', 'k:\n  # 1\n  - a\n', 'k', ['z', 'a'], 'k:\n  - z\n  # 1\n  - a\n'],
  ['a removed key’s value is not kept', 'k: secret # 1\nm: 1\n', 'k', undefined, '# (removed) k: # 1\nm: 1\n'],
  ['an item returns to its comment', 'k:\n  # (removed) - a # 1\n  - b\n', 'k', ['b', 'c', 'a'], 'k:\n  - a # 1\n  - b\n  - c\n'],
  ['also in a list that it left empty', 'k: [] # 1\n  # (removed) - a # 2\n', 'k', ['a'], 'k: # 1\n  - a # 2\n'],
  ['a key returns with the items that are wanted', '# (removed) k:\n# (removed) - a # 1\n# (removed) - b # 2\nm: 1\n', 'k', ['b'], 'k:\n# (removed) - a # 1\n- b # 2\nm: 1\n'],
  ['an item returns between brackets', 'k: [\n  a,\n  # (removed) b, # 1\n  c\n]\n', 'k', ['a', 'c', 'b'], 'k: [\n  a,\n  b, # 1\n  c\n]\n'],
  ['with a comma before it', 'k: [\n  a # 1\n  # (removed) b # 2\n]\n', 'k', ['a', 'b'], 'k: [\n  a, # 1\n  b # 2\n]\n'],
  ['or after it', 'k: [\n  # (removed) a # 1\n  b\n]\n', 'k', ['b', 'a'], 'k: [\n  a, # 1\n  b\n]\n'],
  ['an item beside the bracket leaves its name', 'k: [a, # 1\n  b]\n', 'k', ['b'], 'k: [ # (removed) a, # 1\n  b]\n'],
  ['and returns there', 'k: [ # (removed) a, # 1\n  b]\n', 'k', ['b', 'a'], 'k: [a, # 1\n  b]\n'],
  ['a bracketed list returns as a block', '# (removed) k:\n  # (removed) a, # 1\nm: 1\n', 'k', ['a', 'b'], 'k:\n  - a # 1\n  - b\nm: 1\n'],
  ['a key returns without the notes of a later one', '# (removed) k: # 1\nm: [\n  # (removed) a, # 2\n  b\n]\n', 'k', ['c'], 'k: [c] # 1\nm: [\n  # (removed) a, # 2\n  b\n]\n'],
  ['another list’s item stays removed', 'k:\n  - b\n# (removed) m:\n  # (removed) - a # 1\n', 'k', ['b', 'a'], 'k:\n  - b\n  - a\n# (removed) m:\n  # (removed) - a # 1\n'],
  ['what the user commented out stays so', 'k:\n  # - a # 1\n  - b\n', 'k', ['b', 'a'], 'k:\n  # - a # 1\n  - b\n  - a\n'],
  ['a server keeps its comment under its other name', 'mcp_servers: {s: {}}\nk:\n  - s # 1\n  - b\n', 'k', ['b', 'mcp-s'], 'mcp_servers: {s: {}}\nk:\n  - mcp-s # 1\n  - b\n'],
])('comments stay with their items: %s', check);

describe('anchors', () => {
  const lists = 'platform_toolsets:\n  cli: &t [a, b]\n  cron: *t # 1\n';
  const servers = (second: string) => `mcp_servers:\n  a: &s\n    url: u\n    enabled: true\n  b:${second}\n`;

  // prettier-ignore
  test.each<Case>([
    ['an edited alias gets its own list', lists, 'platform_toolsets.cron', ['a'], 'platform_toolsets:\n  cli: &t [a, b]\n  cron: [a] # 1\n'],
    ['the other users keep the old list', lists, 'platform_toolsets.cli', ['a'], 'platform_toolsets:\n  cli: &t [a]\n  cron: [a, b] # 1\n'],
    ['also when the anchor goes', lists, 'platform_toolsets.cli', undefined, 'platform_toolsets:\n  cron: [a, b] # 1\n'],
    ['a user outside the tool settings refuses', `${lists}other: *t\n`, 'platform_toolsets.cli', ['a'], 'yaml.sharedValue 4'],
    ['a merged value gets a local key', servers('\n    <<: *s'), 'mcp_servers.b.enabled', false, servers('\n    <<: *s\n    enabled: false')],
    ['so does one whose source changes', servers(' {<<: *s}'), 'mcp_servers.a.enabled', false, servers(' {<<: *s, enabled: true}').replace('true', 'false')],
    ['other settings are merged, not copied', servers(' *s'), 'mcp_servers.b.enabled', false, servers(' {<<: *s, enabled: false}')],
    ['a key that a merge would pass on refuses', servers('\n    <<: *s'), 'mcp_servers.a.tools', {}, 'yaml.mergedKey 6'],
    ['a merge of tool settings is spelt out', 'x: &x {a: [b], c: [d]}\nplatform_toolsets:\n  <<: *x\n', 'platform_toolsets.a', undefined, 'x: &x {a: [b], c: [d]}\nplatform_toolsets:\n  c: [d]\n'],
  ])('%s', check);
});

test('repeated keys become one, and long ids and dates keep their text', () => {
  const document = documentOf('k: # 1\n  id: 1234567890123456789\n  12: 2024-01-01\nm: 1\nk:\n  a: b\n');
  const merged = overlaid(document.data, new Map([['k', document.duplicates[0]!.ignored[0]!]]));
  const result = rewrite(document, merged, { dropDuplicates: [['k']] });
  expect(result).toMatchObject({
    document: {
      text: '# (removed) k: # 1\nm: 1\nk:\n  a: b\n  id: 1234567890123456789\n  12: 2024-01-01\n',
      duplicates: [],
    },
  });
});

test('an ignored copy is dropped although the data stays the same', () => {
  const document = documentOf('k:\n  a: 1\n  a: 2\n');
  expect(rewrite(document, document.data)).toEqual({ kind: 'rewritten', document });
  expect(rewrite(document, document.data, { dropDuplicates: [['k', 'a']] })).toMatchObject({
    document: { text: 'k:\n  a: 2\n' },
  });
});

test.each(['? a\n:', '&anchor a:', '!!str a:', '?\n    a\n:'])(
  'a new list is indented like the one under %j',
  (key) => {
    const before = `${key}\n- b\n`;
    const result = rewrite(documentOf(before), documentOf('{a: [b], c: [d]}').data);
    expect(result).toMatchObject({ document: { text: `${before}c:\n- d\n` } });
  },
);

describe('a renamed custom toolset', () => {
  const textLike = (before: string, model: string) => {
    const result = rewrite(documentOf(before), documentOf(model).data);
    return result.kind === 'rewritten' && result.document.text;
  };
  const USES = "platform_toolsets:\n  cli:\n    - desk # 0\n    - web\n  cron: ['desk']\n";

  test.each([
    ['in block style', `${USES}custom_toolsets:\n  # 1\n  desk: # 2\n    - web # 3\n  last: [desk]\n`],
    ['between brackets', 'custom_toolsets: {"desk": [web], last: []} # 1\n'],
    ['with an anchor', 'custom_toolsets:\n  desk: &a [web] # 1\n  last: *a\n'],
  ])('changes in its name alone, %s', (_, before) => {
    const after = before.replaceAll('desk', 'study');
    expect(textLike(before, after)).toBe(after);
  });

  test('may change its members too, and is quoted if need be', () => {
    const after = 'custom_toolsets:\n  "on": # 1\n    - web\n    - todo\n';
    expect(textLike('custom_toolsets:\n  desk: # 1\n    - web\n', after)).toBe(after);
  });

  test('is not what one platform in place of another is', () => {
    expect(textLike('disabled_tools:\n  cli: [a] # 1\n', 'disabled_tools: {cron: [a]}')).toBe(
      'disabled_tools:\n  # (removed) cli: # 1\n  cron: [a]\n',
    );
  });
});

test('an edit that would change other data is refused', () => {
  expect(edit('m: |\n  a\nk: 1\n  # 1\n', 'k', undefined)).toBe('yaml.unsafeEdit undefined');
});
