import { diffArrays } from 'diff';
import { describe, expect, test } from 'vitest';
import { createPlanner } from '../../plan/plan';
import { configOf } from '../../testing/cases';
import { everywhere, off, on, tool } from '../../testing/planning';
import { mappingAt } from '../data';
import { PATHS } from '../paths';
import { usersPartOf } from './removed-lines';
import { rewrite } from './rewrite';
import { documentOf, realConfigs } from './testing/helpers';
import { textUndoOf } from './undo';

const SWITCHES = [
  ...['cli', 'telegram'].flatMap((column) => [
    ...['web', 'terminal', 'browser', 'memory'].map((name) => off(name, column)),
    ...['web', 'file', 'video', 'homeassistant'].map((name) => on(name, column)),
    off(tool('write_file'), column),
  ]),
  ...['terminal', 'browser', tool('patch')].map((target) => everywhere(target, 'blocked')),
];

const commentsOf = (text: string) => text.match(/#.*/g)?.flatMap((comment) => usersPartOf(comment) || []);
const lineBreaksOf = (text: string) => new Set(text.match(/\r?\n/g));

describe('a switch keeps every comment, changes at most four lines and can be undone to the byte', () => {
  test.each(realConfigs)('of $name', ({ text }) => {
    const document = documentOf(text);
    const plan = createPlanner(configOf({ yaml: text }));
    const servers = [...mappingAt(document.data, PATHS.servers).keys()].slice(0, 2).map((name) => `mcp-${name}`);
    const intents = [...SWITCHES, ...servers.flatMap((row) => [off(row), off(row, 'cli'), everywhere(row, 'blocked')])];

    const edits = intents.flatMap((intent) => {
      const result = rewrite(document, plan([intent]).after.state.data);
      if (result.kind === 'refused') expect.fail(result.problem.message.id);
      if (result.document === document) return [];
      expect(commentsOf(result.document.text)).toEqual(commentsOf(text));
      const textUndo = textUndoOf(document, result.document);
      const undone = rewrite(result.document, document.data, { textUndo });
      expect(undone.kind === 'rewritten' && undone.document.text).toBe(text);
      expect(lineBreaksOf(result.document.text)).toEqual(lineBreaksOf(text));
      const changes = diffArrays(text.split('\n'), result.document.text.split('\n'));
      return { intent, gone: changes.flatMap(({ removed, value }) => (removed ? value : [])) };
    });
    expect(edits.length).toBeGreaterThan(4);
    expect(edits.filter(({ gone }) => gone.length > 4)).toEqual([]);
  });
});
