import { asText, getIn, isList, isMapping, type Value } from '../config/data';

/** Values as their author meant them, however they were written. */

/** Whether one item holds several names, or the punctuation of a list. */
export const isJoined = (item: Value): boolean =>
  isList(item) || isMapping(item) || (typeof item === 'string' && /[,;\n]|\S\s+\S|^\s*\[.*\]\s*$/su.test(item));

/** A switch, alone or as the `enabled` of a section. */
export function switchIn(value: Value | undefined): boolean | undefined {
  if (isMapping(value)) return switchIn(getIn(value, ['enabled']));
  if (value === undefined || value === null || isList(value)) return undefined;
  const word = asText(value).trim();
  if (/^(?:true|1|y|yes|on|enabled?)$/iu.test(word)) return true;
  return /^(?:false|0|n|no|off|none|disabled?)$/iu.test(word) ? false : undefined;
}

export function looseNames(value: Value | undefined): string[] {
  if (isList(value)) return value.flatMap(looseNames);
  if (isMapping(value)) {
    return [...value].flatMap(([name, child]) =>
      switchIn(child) === false ? [] : isList(child) ? looseNames(child) : name,
    );
  }
  return typeof value === 'string' ? value.split(/[\s,;[\]"']+/u).filter((name) => name !== '' && name !== '-') : [];
}

/** A list whose joined items are taken apart. */
export const separated = (list: readonly Value[], isWhole: (item: Value) => boolean): string[] => [
  ...new Set(list.flatMap((item) => (isWhole(item) ? asText(item) : looseNames(item)))),
];

/** A key without its case and separators: `disabledTools` and `disabled-tools` are the same mistake. */
export const squashed = (key: string): string => key.toLowerCase().replaceAll(/[\s_.-]/gu, '');

const NEVER = 'disabled?|block(?:ed|list)?|den(?:y|ied|ylist)|excluded?|blacklist(?:ed)?|forbidden';
const ONLY = 'enabled?|allow(?:ed|list)?|included?|whitelist(?:ed)?|only|active|default';
const NOUN = '(?:toolsets?|tools?|functions)';

export type Sense = 'only' | 'never';
const senses = (pattern: (words: string) => string): [Sense, RegExp][] => [
  ['never', new RegExp(`^(?:${pattern(NEVER)})$`, 'u')],
  ['only', new RegExp(`^(?:${pattern(ONLY)})$`, 'u')],
];
const WITH_NOUN = senses((words) => `(?:${words})${NOUN}|${NOUN}(?:${words})`);
const BARE = senses((words) => words);

/** What a key such as `blocked_tools` asks for. Where tools are the subject anyway, `blocked` says as much. */
export function senseOf(key: string, isAboutTools: boolean): Sense | undefined {
  const word = squashed(key);
  if (/^(?:toolsets?|tools)$/u.test(word)) return 'only';
  return [...WITH_NOUN, ...(isAboutTools ? BARE : [])].find(([, pattern]) => pattern.test(word))?.[0];
}
