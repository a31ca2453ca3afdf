import { expect, test } from 'vitest';
import { compose } from './compose';
import { Fault } from './fault';
import { QuickReader } from './quick-reader';
import { findRuns } from './read-outline';
import { skim } from './skim';
import { lineFinder, OLD_LINE_BREAK } from './syntax';
import type { Tally } from './tally';
import { Dice } from './testing/dice';
import { DocumentWriter, withTypo } from './testing/documents';
import { realConfigs } from './testing/helpers';
import { TreeBuilder } from './tree';

const countsOf = ({ whole, aliasedValues }: Tally) => ({ ...whole, aliasedValues });

const skimmed = (text: string) =>
  [skim(text, () => undefined), findRuns(text, new QuickReader(text)).tally].map(countsOf);

/** Nothing for a text that cannot be read. */
function countsByLibrary(text: string) {
  const builder = new TreeBuilder(text, 'pyyaml', lineFinder(text));
  try {
    builder.build(compose(text).root, text.length);
    return countsOf(builder.tally);
  } catch (error) {
    if (error instanceof Fault) return undefined;
    throw error;
  }
}

test.each([
  'a: &x !!map\n  &k b: [1]\nc: [*x, *k]\n*k : d',
  '%TAG !e! tag:yaml.org,2002:\n--- !e!map\n? a\n: - &x [b, !<tag:yaml.org,2002:str> c]\n? d\ne: *x',
  'a: [b: [? c, <<: {d: 1}], &x {e, f}, *x]',
  '{"a":[1,{"b":"]"}],"<<":{"c":2}}',
  'a: &x [b,\nc]\nd: "[\n- *x"\ne:\t*x\t# [',
  'a: |+2 # b: [\n    [ "\n\n  - *x\nc: it\'s [\n  - "d\ne:\n- >\n  [\n- [f\n  "g, h]',
  'a: &x\nb:\n  <<:\n  - c: 1\nd: *x',
])('counts %j as the library does', (text) => {
  for (const counts of skimmed(text)) expect(counts).toEqual(countsByLibrary(text));
});

test('counts generated and mistyped files as the library does', () => {
  const dice = new Dice(5);
  const texts = Array.from({ length: 300 }, () => new DocumentWriter(dice).write().replace('\ufeff', ''));
  const mistyped = texts.map((text) => withTypo(dice, text)).filter((text) => text.search(OLD_LINE_BREAK) < 0);
  for (const text of [...texts, ...mistyped, ...realConfigs.map((config) => config.text)]) {
    const expected = countsByLibrary(text);
    for (const counts of skimmed(text)) expect(counts, text).toEqual(expected ?? counts);
  }
});
