import { asText, getIn, isList, isMapping, type Value } from './data';

/** Values as their author meant them, however they were written. */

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
