import { beforeEach, expect, test } from 'vitest';
import type { Intent } from '../../shared/contract/intents';
import { addToDraft, bindDraft, discard, drop, adoptPinnedDraft, markSaved, redo, undo, useDraft } from './draft';
import { useNotice } from './notice';

const reset = (column: string): Intent => ({ kind: 'reset', column });
const pinned = (column: string): Intent => ({ ...reset(column), seen: [] });
const draft = () => useDraft.getState().draft;
const refusal = (index: number) => ({ index, code: 'no', message: { id: 'text', values: { text: 'No' } } }) as const;

beforeEach(() => bindDraft('config.yaml'));

test('an action of several intents is one step, and so is Discard', () => {
  addToDraft(reset('cli'));
  addToDraft(reset('cron'), reset('slack'));
  discard();
  undo();
  expect(draft()).toHaveLength(3);
  undo();
  expect(draft()).toEqual([reset('cli')]);
  redo();
  expect(draft()).toHaveLength(3);
});

test('nothing of one file can be undone or redone into another', () => {
  addToDraft(reset('cli'));
  addToDraft(reset('cron'));
  undo();
  bindDraft('other.yaml');
  redo();
  expect(draft()).toEqual([]);
  undo();
  expect(draft()).toEqual([]);
});

test('an intent refused as it is made leaves a notice and no step', () => {
  addToDraft(reset('cli'));
  addToDraft(reset('cron'));
  addToDraft(reset('slack'));
  adoptPinnedDraft({ draft: [pinned('cli'), pinned('slack')], refusals: [refusal(1)] });
  expect(draft()).toEqual([pinned('cli'), pinned('slack')]);
  expect(useNotice.getState().notice?.message).toEqual(refusal(1).message);
  undo();
  expect(draft()).toEqual([reset('cli')]);
  undo();
  expect(draft()).toEqual([]);
});

test('an intent refused later stays until the user drops it', () => {
  bindDraft('config.yaml', [pinned('cli')]);
  adoptPinnedDraft({ draft: [pinned('cli')], refusals: [refusal(0)] });
  expect(draft()).toEqual([pinned('cli')]);
  drop(draft());
  expect(draft()).toEqual([]);
});

test('a click that changes nothing leaves nothing to undo', () => {
  addToDraft(reset('cli'));
  adoptPinnedDraft({ draft: [], refusals: [] });
  expect(useDraft.getState()).toMatchObject({ draft: [], past: [] });
});

test('a save takes from the draft only what it saved', () => {
  addToDraft(reset('cli'));
  const saved = draft();
  addToDraft(reset('cron'));
  markSaved(saved);
  expect(draft()).toEqual([reset('cron')]);
});
