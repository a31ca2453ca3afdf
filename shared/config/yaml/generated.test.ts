import { describe, expect, test } from 'vitest';
import { sameValue } from '../data';
import { maskedDiff } from './diff';
import { parseConfig } from './parse';
import { rewrite } from './rewrite';
import { Dice } from './testing/dice';
import { DocumentWriter, withChanges, withTypo } from './testing/documents';
import { documentOf, realConfigs } from './testing/helpers';
import { lacksPyYaml, NO_PYYAML, readWithPyYaml } from './testing/pyyaml';
import { textUndoOf, undoneText } from './undo';

const dice = new Dice(1);
const texts = Array.from({ length: 1000 }, () => new DocumentWriter(dice).write());

function disagreements(candidates: readonly string[]): string[] {
  const answers = readWithPyYaml(candidates);
  return candidates.filter((text, at) => {
    const parsed = parseConfig(text);
    return !sameValue(parsed.kind === 'parsed' ? parsed.document.data : null, answers[at]);
  });
}

describe('reading', () => {
  test('valid files give what PyYAML gives', ({ skip }) => {
    skip(lacksPyYaml, NO_PYYAML);
    expect(disagreements([...texts, ...realConfigs.map(({ text }) => text)])).toEqual([]);
  });

  test('files with a typo are read or rejected as by PyYAML, bar one in 200', ({ skip }) => {
    skip(lacksPyYaml, NO_PYYAML);
    const typist = new Dice(2);
    const mistyped = [...texts, ...texts].map((text) => withTypo(typist, text));
    expect(disagreements(mistyped).length).toBeLessThanOrEqual(mistyped.length / 200);
  });
});

describe('editing', () => {
  const editor = new Dice(3);
  const edits = texts.flatMap((text) => {
    const before = documentOf(text);
    const data = withChanges(editor, before.data);
    const result = rewrite(before, data);
    return result.kind === 'rewritten' ? [{ before, data, after: result.document }] : [];
  });

  test('fewer than one edit in 100 is refused', () => {
    expect(edits.length).toBeGreaterThan(texts.length * 0.99);
  });

  test('PyYAML reads exactly the intended data', ({ skip }) => {
    skip(lacksPyYaml, NO_PYYAML);
    const answers = readWithPyYaml(edits.map(({ after }) => after.text));
    expect(edits.filter(({ data }, at) => !sameValue(answers[at], data)).map(({ after }) => after.text)).toEqual([]);
  });

  test('comments, the BOM and the kind of line break stay', () => {
    const form = (text: string) => ({
      comments: text.match(/# (?:note|line|top|end|header).*/g),
      hasBom: text.startsWith('\ufeff'),
    });
    for (const { before, after } of edits) {
      expect(form(after.text)).toEqual(form(before.text));
      expect(after.text).not.toMatch(before.text.includes('\r') ? /(?<!\r)\n/ : /\r/);
    }
  });

  test('the way back from an edit is exact, and holds no comment', () => {
    const undoable = edits.flatMap(({ before, after }) => {
      const textUndo = textUndoOf(before, after);
      return textUndo ? [{ before, after, textUndo }] : [];
    });
    expect(undoable.length).toBeGreaterThan(100);
    for (const { before, after, textUndo } of undoable) {
      expect(undoneText(after.text, textUndo)).toBe(before.text);
      expect(JSON.stringify(textUndo)).not.toMatch(/note \d|line \d|# (?:top|end|header)/);
    }
  });

  test('an edit back to the old data is refused no more often than any other', () => {
    const refused = edits.filter(({ before, after }) => rewrite(after, before.data).kind === 'refused');
    expect(refused.length).toBeLessThan(edits.length / 100);
  });

  test('no comment shows in a diff', () => {
    for (const { before, after } of edits)
      expect(JSON.stringify(maskedDiff(before, after))).not.toMatch(/note \d|line \d|# (?:top|end|header)/);
  });
});
