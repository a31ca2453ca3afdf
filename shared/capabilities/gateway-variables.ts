import { asText, type Mapping } from '../config/data';
import { hasReference, hasScheme, wordOf, type Surroundings, type Variable } from '../host/surroundings';
import { PLATFORM_VARIABLES } from './platform-rules';
import { WORDS } from './query';
import { VARIABLES } from './wanted';

/** The gateway copies plain values at the top of config.yaml into its environment. No other process does. */

const NAMES: ReadonlySet<string> = new Set([...VARIABLES, ...PLATFORM_VARIABLES]);

/**
 * The variables at the top of config.yaml. One that `.env` or the environment defines is left out, even if it is empty
 * there.
 */
export function gatewayVariables(data: Mapping, surroundings: Surroundings): Record<string, Variable> {
  return Object.fromEntries(
    [...data].flatMap(([name, value]) => {
      if (!NAMES.has(name) || typeof value === 'object' || surroundings.variables[name]) return [];
      const text = asText(value).trim();
      const minLength = ([16, 4, 1] as const).find((length) => text.length >= length) ?? 0;
      const word = WORDS.find((each) => each === wordOf(surroundings, text));
      return [[name, { minLength, word, hasScheme: hasReference(text) || hasScheme(text), inConfig: true }]];
    }),
  );
}

export const inGateway = (data: Mapping, surroundings: Surroundings): Surroundings => ({
  ...surroundings,
  variables: { ...surroundings.variables, ...gatewayVariables(data, surroundings) },
});
