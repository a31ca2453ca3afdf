import { lockedBy, waitingClauses } from '../../../shared/contract/effects';
import type { ColumnView, Effect, Preview } from '../../../shared/contract/views';
import type { Message, MessageId } from '../../../shared/messages';
import { fewLabelsOf } from '../../state/columns';

const MOST_SENTENCES = 2;

const subjectOf = (keys: readonly string[], columns: readonly ColumnView[]) => ({
  platforms: fewLabelsOf(keys, columns),
  count: keys.length,
});

function sentenceOf(effect: Effect, columns: readonly ColumnView[]): Message {
  const { gained, lost, tokens, limits } = effect;
  const subject = subjectOf(effect.columns, columns);
  const locked = lockedBy(limits);
  const has = (kind: string) => limits.some((limit) => limit.kind === kind);
  if (has('owners')) return { id: 'part.owners.summary', values: subject };
  if (has('people')) return { id: 'limit.people.summary', values: subject };
  if (locked !== undefined) return { id: 'lock.summary', values: { ...subject, locked: String(locked) } };
  if (effect.waiting) {
    const who = { id: 'headline.on', values: subject } as const;
    return { id: 'headline', values: { who, what: waitingClauses(effect) } };
  }
  if (gained.length + lost.length === 0) return { id: 'limit.summary', values: subject };
  const id = lost.length === 0 ? 'ui.draft.gains' : gained.length === 0 ? 'ui.draft.loses' : 'ui.draft.swaps';
  return { id, values: { ...subject, gained: gained.length, lost: lost.length, tokens: Math.abs(tokens) } };
}

const changesAnythingNow = ({ gained, lost, limits, waiting }: Effect): boolean =>
  !waiting || gained.length + lost.length + limits.length > 0;

/** A sentence for each effect, or the one of `summary` for all of them where there are too many. */
function sentencesOf(effects: readonly Effect[], columns: readonly ColumnView[], summary: MessageId): Message[] {
  if (effects.length <= MOST_SENTENCES) return effects.map((effect) => sentenceOf(effect, columns));
  return [{ id: summary, values: subjectOf([...new Set(effects.flatMap((effect) => effect.columns))], columns) }];
}

export function summarise({ effects }: Pick<Preview, 'effects'>, columns: readonly ColumnView[]): Message[] {
  if (effects.length === 0) return [{ id: 'ui.effects.none' }];
  const changed = [...new Set(effects.flatMap((effect) => effect.columns))];
  // What happens to toolsets that wait for their key must not bury the change that the user asked for.
  const sentences = [
    ...sentencesOf(effects.filter(changesAnythingNow), columns, 'ui.draft.several'),
    ...sentencesOf(
      effects.filter((effect) => !changesAnythingNow(effect)),
      columns,
      'ui.draft.severalWaiting',
    ),
  ];
  const hasOthers = columns.some(({ key, part }) => !part && !changed.includes(key));
  return hasOthers ? [...sentences, { id: 'ui.draft.noOthers' }] : sentences;
}
