import { expect, test, vi } from 'vitest';
import { checkBeginning, compose } from './compose';
import { Fault } from './fault';
import type { Outline } from './outline';
import { QuickReader } from './quick-reader';
import { findRuns, readOutline } from './read-outline';
import { lineFinder, OLD_LINE_BREAK } from './syntax';
import { Dice } from './testing/dice';
import { DocumentWriter, withTypo } from './testing/documents';
import { realConfigs } from './testing/helpers';
import { TreeBuilder } from './tree';

const USUAL = `---
# top
model: &model
  name: some/model:latest # note
  spaced :\tvalue\t# note
  "quoted key": 'it''s'
  empty:
  folded: a long line, [with] signs
    that goes - on

    and on
  escaped: "a\\tb \\
    c"
  prompt: |
    one

      # two
  tail: >-
    three
lists:
- -y
-
- - a
  - &b b
- name: c
  args: [d, -e, "f", {g: http://h, <<: *model}, *b,]
last: [
  i, # note
  [j]
]
`;

const WITH_RARE_FORMS = USUAL.replace('empty:', '? empty').replace('- -y', '- !!str y').replace('[d,', '[!!str d,');

const DATA = { a: [1, -2.5, null, { b: 'c "d"\n' }, []], '': { e: true, f: {} } };
const AS_JSON = [
  JSON.stringify(DATA),
  JSON.stringify(DATA, undefined, '\t'),
  JSON.stringify(DATA, undefined, 2).replaceAll('":', '" :'),
];

function reading(read: (text: string) => Outline, text: string): string {
  try {
    const { root, comments, irregularity } = read(text);
    const tree = new TreeBuilder(text, 'pyyaml', lineFinder(text)).build(root, text.length);
    return JSON.stringify([tree, comments, irregularity]);
  } catch (error) {
    if (error instanceof Fault) return `${error.id} on line ${lineFinder(text)(error.offset)}`;
    throw error;
  }
}

const differing = (texts: string[]) => texts.filter((text) => reading(readOutline, text) !== reading(compose, text));

test('the usual forms need no library, with either line break', () => {
  const texts = [USUAL, USUAL.replaceAll('\n', '\r\n')];
  expect(texts.map((text) => new QuickReader(text).readWhole()?.kind)).toEqual(['map', 'map']);
  expect(differing([...texts, ...realConfigs.map(({ text }) => text)])).toEqual([]);
});

test('nor does JSON, however it is spaced', () => {
  const texts = AS_JSON.map((text) => `${text}\n`);
  expect(texts.map((text) => new QuickReader(text).readWhole()?.kind)).toEqual(texts.map(() => 'map'));
  expect(differing(texts)).toEqual([]);
});

test('after a rare form, only the last item of each open collection is left to the library', () => {
  const text = 'a: !!str 1\nb: 2\nc:\n- !!str 3\n- 4\n- [!!str 5, 6, 7, 8]\n? d\ne: 9\nf: 10\ng: 11\n';
  const { runs } = findRuns(text, new QuickReader(text));
  expect(runs.map(({ start, end }) => text.slice(start, end))).toEqual(['b: 2\n', '- 4\n', '6, 7, ', 'e: 9\nf: 10\n']);
});

test('a text made of rare forms seldom starts the quick reader', () => {
  const text = `a: {${'b, '.repeat(10_000)}}`;
  const quick = new QuickReader(text);
  const readFrom = vi.spyOn(quick, 'readFrom');
  findRuns(text, quick);
  expect(readFrom.mock.calls.length).toBeLessThan(300);
});

test('values, places, comments and errors are those of the library alone', () => {
  const dice = new Dice(4);
  const texts = Array.from({ length: 300 }, () => new DocumentWriter(dice).write().replace('\ufeff', ''));
  const mistyped = texts
    .flatMap((text) => [text, USUAL, dice.pick(AS_JSON), WITH_RARE_FORMS].map((one) => withTypo(dice, one)))
    .filter((text) => text.search(OLD_LINE_BREAK) < 0);
  expect(differing([...texts, ...mistyped])).toEqual([]);
});

test.each(['k: [a,# b\n  ]', 'k: [a,\n  b,: c]', 'k:\n- [a, b]: c', 'k:\n  a: 1 # b\n  c: [d, e, !!str f]\n  g: 2'])(
  'the library takes over in the middle of %j',
  (text) => expect(differing([text])).toEqual([]),
);

test.each([
  ['brackets', `[${'word, '.repeat(8000)}]`],
  ['quotes', `"${'word\n  '.repeat(8000)}"`],
  ['keys', `\n${'  "some key": [a, {b: c}]\n'.repeat(2000)}`],
])('looking ahead finds no error in long %s that it cuts short', (_, value) => {
  expect(reading(readOutline, `a: !!str b\nc: ${value}\n`)).not.toMatch(/^yaml\./);
});

test('a config written as JSON has no error wherever it is cut', () => {
  const text = `{${'"key": {"a": [1, "b"]},\n'.repeat(100)}}`;
  for (let cut = 1; cut < 30; cut++) expect(() => checkBeginning(text.slice(0, -cut))).not.toThrow();
});
