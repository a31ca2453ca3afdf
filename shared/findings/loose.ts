import { asText, isList, isMapping, type Value } from '../config/data';
import { looseNames } from '../config/loose-values';

/** Reads list items and keys that Hermes does not understand, as their author probably meant them. */

/** Whether one list item holds several names, as `web, file` does, or is itself written like a list. */
export const isJoined = (item: Value): boolean =>
  isList(item) || isMapping(item) || (typeof item === 'string' && /[,;\n]|\S\s+\S|^\s*\[.*\]\s*$/su.test(item));

/** The names in a list, with each item that holds several taken apart. */
export const separated = (list: readonly Value[], isWhole: (item: Value) => boolean): string[] => [
  ...new Set(list.flatMap((item) => (isWhole(item) ? asText(item) : looseNames(item)))),
];

/** A key without its case and separators: `disabledTools` and `disabled-tools` are the same mistake. */
export const squashed = (key: string): string => key.toLowerCase().replaceAll(/[\s_.-]/gu, '');

const NEVER = 'disabled?|block(?:ed|list)?|den(?:y|ied|ylist)|excluded?|blacklist(?:ed)?|forbidden';
const ONLY = 'enabled?|allow(?:ed|list)?|included?|whitelist(?:ed)?|only|active|default';
const NOUN = '(?:toolsets?|tools?|functions)';

export type Polarity = 'only' | 'never';
const polarities = (pattern: (words: string) => string): [Polarity, RegExp][] => [
  ['never', new RegExp(`^(?:${pattern(NEVER)})$`, 'u')],
  ['only', new RegExp(`^(?:${pattern(ONLY)})$`, 'u')],
];
const WITH_NOUN = polarities((words) => `(?:${words})${NOUN}|${NOUN}(?:${words})`);
const BARE = polarities((words) => words);

/**
 * Whether a key such as `blocked_tools` asks for only these tools, or for never these. In a section that is about
 * tools, a bare word such as `blocked` counts too.
 */
export function polarityOf(key: string, isAboutTools: boolean): Polarity | undefined {
  const word = squashed(key);
  if (/^(?:toolsets?|tools)$/u.test(word)) return 'only';
  return [...WITH_NOUN, ...(isAboutTools ? BARE : [])].find(([, pattern]) => pattern.test(word))?.[0];
}
