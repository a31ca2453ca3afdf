import type { Effect, SurfaceView } from '../../../shared/contract/views';
import type { Message } from '../../../shared/messages';
import { fewLabelsOf } from '../../state/surfaces';

export function summarise(effects: readonly Effect[], surfaces: readonly SurfaceView[]): Message[] {
  if (effects.length === 0) return [{ id: 'ui.effects.none' }];
  const changed = [...new Set(effects.flatMap((effect) => effect.surfaces))];
  const subject = { platforms: fewLabelsOf(changed, surfaces), count: changed.length };
  const rest: Message[] = surfaces.some(({ key, part }) => !part && !changed.includes(key))
    ? [{ id: 'ui.draft.noOthers' }]
    : [];
  if (effects.length > 1) return [{ id: 'ui.draft.several', values: subject }, ...rest];

  const { gained, lost, tokens, locked, owners } = effects[0]!;
  if (owners) return [{ id: 'part.owners.summary', values: subject }];
  if (locked !== undefined) return [{ id: 'lock.summary', values: { ...subject, locked: String(locked) } }, ...rest];
  const id = lost.length === 0 ? 'ui.draft.gains' : gained.length === 0 ? 'ui.draft.loses' : 'ui.draft.swaps';
  return [{ id, values: { ...subject, gained: gained.length, lost: lost.length, tokens: Math.abs(tokens) } }, ...rest];
}
