import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import type { Draft, Intent } from '../../shared/contract/intents';
import { addToDraft, discard, useDraft } from '../state/draft';
import { keepDraft } from './kept-draft';

const block = (name: string): Intent => ({ kind: 'everywhere', target: { kind: 'toolset', name }, to: 'blocked' });
const [web, file, todo] = [block('web'), block('file'), block('todo')];

/** Setting it is a change by another window, of which this one has not heard yet. */
let stored: Draft;
let stop: () => void;

beforeEach(() => {
  vi.useFakeTimers();
  stored = [web];
  vi.stubGlobal('window', new EventTarget());
  const storage = {
    get: <Value>() => structuredClone(stored) as Value,
    set: (_key: string, draft: unknown) => void (stored = draft as Draft),
    remove: () => void (stored = []),
  };
  stop = keepDraft(storage, { id: 'here', file: 'config.yaml' }, async () => undefined);
  onTestFinished(stop);
});

test('a step that was made just before the panel closes is stored', () => {
  addToDraft(todo);
  stop();
  expect(stored).toEqual([web, todo]);
});

test('a step joins those that another window has made', () => {
  stored = [web, file];
  addToDraft(todo);
  vi.runAllTimers();
  expect([stored, useDraft.getState().draft]).toEqual([
    [web, file, todo],
    [web, file, todo],
  ]);
});

test('a step does not bring back what another window has saved or discarded', () => {
  stored = [];
  addToDraft(todo);
  vi.runAllTimers();
  expect(stored).toEqual([todo]);
});

test('discarding spares a step that this window has not shown', () => {
  stored = [web, file];
  discard();
  vi.runAllTimers();
  expect(stored).toEqual([file]);
});
