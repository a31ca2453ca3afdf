import { distance } from 'fastest-levenshtein';

const simplified = (name: string): string => name.toLowerCase().replaceAll(/[-\s]/gu, '_');

const sortedLetters = (name: string): string => name.split('').toSorted().join('');

/** The known name that a wrong one was probably meant to be, if any is near enough. */
export function closestName(name: string, known: Iterable<string>): string | undefined {
  const typed = simplified(name);
  const cost = (candidate: string): number => {
    const edits = distance(typed, candidate);
    // Two letters in each other's place are one slip.
    if (edits === 2 && sortedLetters(typed) === sortedLetters(candidate)) return 1;
    return typed.length >= 3 && candidate.startsWith(typed) ? Math.min(edits, 2) : edits;
  };
  const [best] = [...known]
    .map((candidate) => ({ candidate, cost: cost(simplified(candidate)) }))
    .toSorted((a, b) => a.cost - b.cost);
  return best && best.cost <= Math.max(typed.length > 3 ? 2 : 1, typed.length / 4) ? best.candidate : undefined;
}

const MOST_COMPARISONS = 200_000;

/**
 * `closestName` for many wrong names among the same known ones. If both run to thousands, only the first wrong names
 * get a guess.
 */
export function guesserAmong(known: readonly string[]): (name: string) => string | undefined {
  let compared = 0;
  return (name) => ((compared += known.length) > MOST_COMPARISONS ? undefined : closestName(name, known));
}
