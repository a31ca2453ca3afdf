// Helpers for property tests.
import fc from 'fast-check';
import { expect } from 'vitest';
import { saved } from './planning';

/** Picks each item equally often. fast-check would otherwise favour the first and the last. */
export const evenly = (...items) => fc.noBias(fc.constantFrom(...items));

/**
 * Gives the function that checks a law on random saves. Each save is one of `intents`, made after the `earlier` ones
 * were saved on `start`. Planning takes most of the time, so all laws share the same saves.
 */
export function forAllSaves({ start, earlier, intents, runs }) {
  const samples = fc.sample(fc.tuple(earlier, intents), { seed: 2027, numRuns: runs }).map(([history, intent]) => {
    const setup = history.reduce((next, each) => saved(next, each).next, start);
    return { setup, intent, ...saved(setup, intent) };
  });
  return (law) => {
    for (const sample of samples)
      expect(() => law(sample), JSON.stringify(sample.intent) + sample.setup.yaml).not.toThrow();
  };
}
