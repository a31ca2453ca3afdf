import { useEffect, useRef } from 'react';
import type { Finding } from '../../../shared/contract/findings';
import { addToDraft } from '../../state/draft';

/**
 * Gives a function that adds a finding's fix to the draft. `current` is null while the findings on screen are for an
 * earlier draft or file. Their fixes could undo what has changed since, so a click then waits for the new findings.
 */
export function useFixing(current: readonly Finding[] | null) {
  const waiting = useRef<string[]>([]);

  useEffect(() => {
    if (!current) return;
    const [next, ...rest] = waiting.current.flatMap((id) => current.find((each) => each.id === id && each.fix) ?? []);
    // This fix changes the draft, so the rest wait for the findings after it.
    waiting.current = rest.map(({ id }) => id);
    if (next?.fix) addToDraft(...next.fix.intents);
  });

  return ({ id, fix }: Finding) => {
    if (!current) waiting.current.push(id);
    else if (fix) addToDraft(...fix.intents);
  };
}
