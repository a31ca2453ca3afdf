import { asText, type Mapping } from '../config/data';
import { hasReference, hasScheme, wordOf, type Surroundings, type Variable } from '../host/surroundings';
import { PLATFORM_VARIABLES } from './platform-rules';
import { WORDS } from './query';
import { VARIABLES } from './wanted';

/**
 * The gateway has variables that no other process of Hermes' has: it copies the plain values at the top of config.yaml
 * into its environment, and its service or container may set more.
 */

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

/** The gateway's note holds no values, so a key that it names is taken to be a usable one. */
const FROM_SERVICE: Variable = { minLength: 16, hasScheme: true, inService: true };

/** The tools' keys that only the running gateway has. Hermes reads `.env` before each turn, so a file's value wins. */
function serviceVariables({ variables, gateway }: Surroundings): Record<string, Variable> {
  const isUnseen = (name: string) => variables[name]?.file === undefined && !variables[name]?.minLength;
  const names = VARIABLES.filter((name) => gateway?.keysSet?.includes(name) && isUnseen(name));
  return Object.fromEntries(names.map((name) => [name, FROM_SERVICE]));
}

export const inGateway = (data: Mapping, surroundings: Surroundings): Surroundings => ({
  ...surroundings,
  isOtherMachine: surroundings.gateway?.isElsewhere,
  programs: surroundings.gatewayPrograms ?? surroundings.programs,
  variables: { ...surroundings.variables, ...serviceVariables(surroundings), ...gatewayVariables(data, surroundings) },
});
