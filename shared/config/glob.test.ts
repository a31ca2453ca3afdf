import fc from 'fast-check';
import { execFileSync } from 'node:child_process';
import { expect, test } from 'vitest';
import { literalPattern, nameFilter } from './glob';
import { parsePythonList } from './python-list';

const textOf = (characters, maxLength) =>
  fc.string({ unit: fc.constantFrom(...characters.split('')), maxLength, size: 'max' });
const python = process.env.TOOLBOARD_PYTHON;

test.skipIf(!python)('patterns match as Python’s fnmatchcase does (needs TOOLBOARD_PYTHON)', () => {
  const pairs = fc.sample(fc.tuple(textOf('abc-]!^\\[', 2), textOf('abc*?[[]]!-^\\', 7)), { seed: 1, numRuns: 20_000 });
  const script =
    'import fnmatch, json, sys; print(json.dumps([n == p or fnmatch.fnmatchcase(n, p) for n, p in json.load(sys.stdin)]))';
  const answers = JSON.parse(execFileSync(python, ['-c', script], { input: JSON.stringify(pairs), encoding: 'utf8' }));
  expect(pairs.filter(([name, pattern], at) => nameFilter([pattern])(name) !== answers[at])).toEqual([]);
  expect(answers.filter(Boolean).length).toBeGreaterThan(100);
});

test('a literal pattern matches its name and no other', () => {
  const names = textOf('a*?[]!', 4);
  fc.assert(
    fc.property(names, names, (name, other) => {
      const matches = nameFilter([literalPattern(name)]);
      expect([matches(name), matches(other)]).toEqual([true, other === name || other === literalPattern(name)]);
    }),
    { seed: 1 },
  );
});

test.each([
  [`['a', "b",]`, ['a', 'b']],
  [' [] ', []],
  [String.raw`['it\'s', 12]`, ["it's", '12']],
  ['[a, b]', undefined],
  ['a, b', undefined],
])('%s as a Python list', (text, items) => {
  expect(parsePythonList(text)).toEqual(items);
});
