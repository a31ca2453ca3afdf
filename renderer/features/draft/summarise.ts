import type { Effect, SurfaceView } from '../../../shared/contract/views';
import type { Message } from '../../../shared/messages';
import { fewLabelsOf } from '../../state/surfaces';

const MOST_SENTENCES = 2;

const subjectOf = (keys: readonly string[], surfaces: readonly SurfaceView[]) => ({
  platforms: fewLabelsOf(keys, surfaces),
  count: keys.length,
});

function sentenceOf(effect: Effect, surfaces: readonly SurfaceView[]): Message {
  const { gained, lost, tokens, locked, owners } = effect;
  const subject = subjectOf(effect.surfaces, surfaces);
  if (owners) return { id: 'part.owners.summary', values: subject };
  if (locked !== undefined) return { id: 'lock.summary', values: { ...subject, locked: String(locked) } };
  const id = lost.length === 0 ? 'ui.draft.gains' : gained.length === 0 ? 'ui.draft.loses' : 'ui.draft.swaps';
  return { id, values: { ...subject, gained: gained.length, lost: lost.length, tokens: Math.abs(tokens) } };
}

export function summarise(effects: readonly Effect[], surfaces: readonly SurfaceView[]): Message[] {
  if (effects.length === 0) return [{ id: 'ui.effects.none' }];
  const changed = [...new Set(effects.flatMap((effect) => effect.surfaces))];
  const sentences: Message[] =
    effects.length > MOST_SENTENCES
      ? [{ id: 'ui.draft.several', values: subjectOf(changed, surfaces) }]
      : effects.map((effect) => sentenceOf(effect, surfaces));
  const hasOthers = surfaces.some(({ key, part }) => !part && !changed.includes(key));
  return hasOthers ? [...sentences, { id: 'ui.draft.noOthers' }] : sentences;
}
