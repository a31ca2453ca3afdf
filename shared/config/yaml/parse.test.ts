import { describe, expect, test } from 'vitest';
import { getIn } from '../data';
import type { Dialect } from '../dialect';
import { MAX_CONFIG_BYTES, MAX_NESTING } from '../maximums';
import { parseConfig } from './parse';
import { documentOf, valueOf } from './testing/helpers';
import { lacksPyYaml, NO_PYYAML, readWithPyYaml } from './testing/pyyaml';

function problemOf(text: string, dialect?: Dialect) {
  const parsed = parseConfig(text, dialect);
  if (parsed.kind === 'parsed') return undefined;
  return { id: parsed.problem.message.id, line: parsed.problem.line, hermesReads: parsed.hermesReads };
}

const READ: [string, string, unknown][] = [
  ['an empty file', '', {}],
  ['only comments', '# a\n---\n# b\n', {}],
  ['a top level that Python finds false', '[]\n', {}],
  ['booleans of YAML 1.1', 'a: [on, No, y, n, oN]', { a: [true, false, 'y', 'n', 'oN'] }],
  ['numbers of YAML 1.1', 'a: [010, 0x1f, 1_000, 1:30, -1.5e+3, .inf]', { a: [8, 31, 1000, 90, -1500, Infinity] }],
  ['text that looks like numbers', 'a: [1e3, 09, e5, ., 0o7, -.5]', { a: ['1e3', '09', 'e5', '.', '0o7', '-.5'] }],
  ['standard tags', 'a: [!!str 12, !!int "7", !!float 1, 2024-02-29]', { a: ['12', 7, 1, '2024-02-29'] }],
  ['keys that are not text', 'on: a\n~: b\n1.0e+1: c\n=: d', { True: 'a', None: 'b', '10.0': 'c', '=': 'd' }],
  ['a long id as a key', '1234567890123456789: a', { '1234567890123456789': 'a' }],
  ['__proto__', '__proto__: {a: 1}', { ['__proto__']: { a: 1 } }],
  ['the last of two keys', 'a: {b: 1}\na: {c: 2}', { a: { c: 2 } }],
  ['an own key over a merged one', 'a: {b: 1, <<: {b: 2, c: 3}}', { a: { b: 1, c: 3 } }],
  ['the first mapping of a merged list', '<<: [{a: 1}, {a: 2}]', { a: 1 }],
  ['the last of two merge keys', '<<: {a: 1}\n<<: {a: 2}', { a: 2 }],
  ['a quoted merge key as text', '"<<": {a: 1}', { '<<': { a: 1 } }],
  ['a BOM, an indented top level and CRLF', '\ufeff  a:\r\n  b: |\r\n    c\r\n', { a: null, b: 'c\n' }],
  ['a BOM before a later line, as a space', 'a:\n\ufeff# b\n\ufeffc: 1\n', { a: { c: 1 } }],
  ['block text with no final newline', 'a: |\n  b', { a: 'b' }],
  ['tabs in indented text', 'a: |2\n  \tb\nc: |\n  d\n  \te\n', { a: '\tb\n', c: 'd\n\te\n' }],
  ['a tab after a colon', 'a:\tb\t# c', { a: 'b' }],
  ['a question mark between brackets', 'a: [?b]', { a: [{ b: null }] }],
  ['a comment at the margin between brackets', 'a: [\n  [b]\n# c\n  ]', { a: [['b']] }],
];

const READ_ONLY: [string, unknown, string, number][] = [
  ['a:\n  b: [c,\n  d, # e\nf]\n  g: 1\n', { a: { b: ['c', 'd', 'f'], g: 1 } }, 'yaml.shallowContinuation', 2],
  ['a: 1\nb: "c\nd"\ne: |\n f\n', { a: 1, b: 'c d', e: 'f\n' }, 'yaml.shallowContinuation', 2],
  ['a: [\n\tb,\n\tc\n]\n', { a: ['b', 'c'] }, 'yaml.shallowContinuation', 1],
  ['a: 1\nb: "c"# d\n', { a: 1, b: 'c' }, 'yaml.tightComment', 2],
  ['a: 1\rb: 2\r', { a: 1, b: 2 }, 'yaml.lineBreak', 1],
];

const BROKEN: [string, string, number][] = [
  ['a:\n    b: 1\n  c: 2\n', 'yaml.indentation', 3],
  ['a:\n\tb: 1\n', 'yaml.tab', 2],
  ['a: [b]\n\t\nc: 1\n', 'yaml.tab', 2],
  ['a:\n-\tb\n', 'yaml.tab', 2],
  ['a: |\n  \tb\nc: 1\n', 'yaml.tab', 2],
  ['a: > # b\n\n  \t\n  c\n', 'yaml.tab', 3],
  ['a: |\n  b\n\t\n  c\n', 'yaml.tab', 3],
  ['a: |\n    b\n  \t\n    c\n', 'yaml.tab', 3],
  ['? a\n:\tb\n', 'yaml.tab', 2],
  ['a: 1\nb:\xa0SECRET\nc: 1\n', 'yaml.falseSpace', 2],
  ['a:\n  - b\n  -\u3000SECRET\n', 'yaml.falseSpace', 3],
  ['a: 1\n\ufeffb: SECRET\n', 'yaml.falseSpace', 2],
  ['a: SECRET: b\n', 'yaml.colon', 1],
  ['a: 1\nSECRET\nb: 2\n', 'yaml.noColon', 2],
  ['a: 1\n: SECRET\n', 'yaml.noKey', 2],
  ['a: {SECRET:, b: 1}\n', 'yaml.flowColon', 1],
  ['a: ["SECRET" "b"]\n', 'yaml.comma', 1],
  ['a: {\n  SECRET\n  b: 1 }\n', 'yaml.comma', 2],
  ['a: "SECRET\nb: 1\n', 'yaml.openQuote', 1],
  ['a: "SECRET\nb: 1\nc: "d"\n', 'yaml.openQuote', 1],
  ['a: [SECRET\nb: [c]\n', 'yaml.openBracket', 1],
  ['{"a": "SECRET"\n', 'yaml.openBracket', 1],
  ['a: "C:\\SECRET"\n', 'yaml.escape', 1],
  ['a: "\\ud83d\\ude00"\n', 'yaml.surrogate', 1],
  ['a: [--key, ${SECRET}]\n', 'yaml.variable', 1],
  ['a: {b: x${SECRET}}\n', 'yaml.variable', 1],
  ['a: [b, ?]\n', 'yaml.needsQuotes', 1],
  ['a: [b, !]\n', 'yaml.tag', 1],
  ['a: [!é]\n', 'yaml.tag', 1],
  ['a: @SECRET\n', 'yaml.needsQuotes', 1],
  ['a: =\n', 'yaml.needsQuotes', 1],
  ['a: 1\nb: SECRET\x1b\n', 'yaml.control', 2],
  ['a: 1\n---\nb: SECRET\n', 'yaml.secondDocument', 2],
  ['# a\n- SECRET\n', 'yaml.notMapping', 2],
  ['a: *SECRET\n', 'yaml.unknownAlias', 1],
  ['a:\n  - *\n', 'yaml.unknownAlias', 2],
  ['a: &SECRET [*SECRET]\n', 'yaml.circularAlias', 1],
  ['a: &SECRET 1\nb: &SECRET 2\n', 'yaml.repeatedAnchor', 2],
  ['a: &SECRET/b 1\n', 'yaml.anchorName', 1],
  ['a: !SECRET b\n', 'yaml.tag', 1],
  ['a: !!int SECRET\n', 'yaml.tag', 1],
  ['a: 2023-02-29\n', 'yaml.impossibleValue', 1],
  ['a: {{ SECRET }}\n', 'yaml.collectionKey', 1],
  ['a:\n  <<: SECRET\n', 'yaml.merge', 2],
  ['%SECRET\n---\n', 'yaml.syntax', 1],
];

test.each(READ)('reads %s', (_, text, expected) => {
  expect(documentOf(text).data).toEqual(valueOf(expected));
  expect(documentOf(text).uneditable).toBeUndefined();
});

test.each(READ_ONLY)('opens %j read-only', (text, expected, id, line) => {
  expect(documentOf(text).data).toEqual(valueOf(expected));
  expect(documentOf(text).uneditable).toMatchObject({ message: { id }, line });
});

test.each(BROKEN)('names the cause and line in %j, and quotes nothing', (text, id, line) => {
  expect(problemOf(text)).toEqual({ id, line, hermesReads: false });
  expect(JSON.stringify(parseConfig(text))).not.toContain('SECRET');
});

test('PyYAML agrees on all these examples', ({ skip }) => {
  skip(lacksPyYaml, NO_PYYAML);
  const readable = [...READ.map(([, text]) => text), ...READ_ONLY.map(([text]) => text)];
  expect(readWithPyYaml([...readable, ...BROKEN.map(([text]) => text)])).toEqual([
    ...readable.map((text) => documentOf(text).data),
    ...BROKEN.map(() => null),
  ]);
});

test('later Hermes rejects a repeated key and takes y and n for booleans', () => {
  expect(problemOf('a:\n  b: 1\n  b: 2\n', 'ruamel')).toEqual({ id: 'yaml.duplicateKey', line: 3, hermesReads: false });
  expect(documentOf('a: {<<: {b: 1}, b: [y, N]}', 'ruamel').data).toEqual(valueOf({ a: { b: [true, false] } }));
});

test('lines are found through aliases and merges, and in the last of two keys', () => {
  const document = documentOf('base: &b\n  list: &l\n    - x\n    - z\nm: 1\nm:\n  <<: *b\n  own: *l\n');
  expect(document.lineOf(['m'])).toBe(6);
  expect(document.lineOf(['m', 'list'])).toBe(2);
  expect(document.lineOf(['m', 'own'])).toBe(8);
  expect(document.lineOf(['m', 'own'], 1)).toBe(4);
  expect(document.lineOf(['m', 'absent', 'base'])).toBeUndefined();
});

test('a repeated key is reported with its lines and the values that are dropped', () => {
  const { duplicates } = documentOf('a:\n  b: 1\n  e: 1\n  b: [2]\n  b: 3\n');
  expect(duplicates).toEqual([{ path: ['a', 'b'], lines: [2, 4, 5], ignored: [[2], 1] }]);
});

describe('limits', () => {
  const nested = (depth: number) => `a: ${'['.repeat(depth - 1)}${']'.repeat(depth - 1)}`;
  const chain = (length: number, link: (previous: string) => string) =>
    Array.from({ length }, (_, at) => `k${at}: &a${at} ${at === 0 ? '{x: 1}' : link(`*a${at - 1}`)}`).join('\n');

  test.each(['a', 'é', '語', '😀'])('size is counted in bytes of %s', (letter) => {
    const full = `#   ${letter.repeat(Math.floor((MAX_CONFIG_BYTES - 4) / Buffer.byteLength(letter)))}`;
    expect(problemOf(full)).toBeUndefined();
    expect(problemOf(full + letter)).toMatchObject({ id: 'yaml.tooLarge', hermesReads: true });
  });

  test('nesting is read up to the limit', () => {
    expect(getIn(documentOf(nested(MAX_NESTING)).data, ['a'])).toHaveLength(1);
  });

  test.each([
    ['one level too many', nested(MAX_NESTING + 1)],
    ['brackets', nested(500_000)],
    ['dashes', `a:\n${'- '.repeat(500_000)}b`],
    ['colons', 'a: '.repeat(500_000)],
    ['aliases', chain(500, (previous) => `[${previous}]`)],
  ])('nesting by %s is refused', (_, text) => {
    expect(problemOf(text)?.id).toBe('yaml.tooDeep');
  });

  test('merges inside merges are refused, though they use no alias', () => {
    const keys = Array.from({ length: 5000 }, (_, at) => `k${at}: 1`).join(', ');
    expect(problemOf(`a: ${'{<<: '.repeat(50)}{${keys}}${'}'.repeat(50)}`)?.id).toBe('yaml.tooManyAliases');
  });

  test.each([
    ['lists', (previous: string) => `[${previous}, ${previous}, ${previous}]`],
    ['merges', (previous: string) => `{<<: [${previous}, ${previous}, ${previous}]}`],
  ])('aliases that multiply through %s are refused', (_, link) => {
    expect(problemOf(chain(30, link))).toMatchObject({ id: 'yaml.tooManyAliases', hermesReads: true });
  });
});
