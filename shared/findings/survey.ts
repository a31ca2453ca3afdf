import { memoByIdentity } from '../config/memo';
import type { Action } from '../contract/views';
import { configWith } from './fixes';
import { goingBefore } from './order';
import type { Rule, Spot, Subject } from './subject';

/** A finding's fix, which begins with the fixes of `others`. */
interface Remedy {
  readonly fix: Action;
  readonly others: readonly Spot[];
}

/** The findings of one config by their ids. */
interface Survey {
  readonly spots: ReadonlyMap<string, Spot>;
  remedyFor(id: string, room?: number): Remedy | undefined;
}

/** Each takes a survey of its own. A fix that depends on more waits until some of them are made. */
const MOST_OTHERS = 12;

const idOf = ({ code, at, item }: Spot): string => JSON.stringify([code, at, item]);

export function surveyOf(subject: Subject, rules: readonly Rule[]): Survey {
  const spots = new Map(rules.flatMap((rule) => [...rule(subject)]).map((spot) => [idOf(spot), spot]));
  const all = [...spots.values()];
  const ownFix = memoByIdentity((spot: Spot) => ({ action: spot.fix?.() }));

  const after = memoByIdentity(({ intents }: Action) => {
    const dropped = intents.flatMap((intent) => (intent.kind === 'edit' ? (intent.dropDuplicates ?? []) : []));
    const config = configWith(subject.config, intents);
    return config && surveyOf({ ...subject, config, dropped: [...subject.dropped, ...dropped] }, rules);
  });

  /** The fix to make now on the way to this one: its own, unless another goes before it. */
  function firstStep(spot: Spot): { spot: Spot; action: Action } | undefined {
    const earlier = goingBefore(subject.config, all, spot).find((other) => ownFix(other).action);
    if (earlier) return firstStep(earlier);
    const { action } = ownFix(spot);
    return action && { spot, action };
  }

  function remedyFor(id: string, room = MOST_OTHERS): Remedy | undefined {
    const spot = spots.get(id);
    if (!spot?.fix || goingBefore(subject.config, all, spot).length > MOST_OTHERS) return undefined;
    const first = firstStep(spot);
    if (!first || first.spot === spot) return first && { fix: first.action, others: [] };
    const next = room > 0 ? after(first.action) : undefined;
    // The earlier fix may have mended this one too.
    if (next && !next.spots.has(id)) return { fix: first.action, others: [first.spot] };
    const rest = next?.remedyFor(id, room - 1);
    return (
      rest && {
        fix: { label: rest.fix.label, intents: [...first.action.intents, ...rest.fix.intents] },
        others: [first.spot, ...rest.others],
      }
    );
  }

  return { spots, remedyFor };
}
