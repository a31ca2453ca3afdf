import { asText, getIn, isList, isMapping, type Value } from './data';

/** Reads what the user meant by a value that has the wrong shape for Hermes, so that a finding can offer a fix. */

/** Whether a value such as `off`, `yes` or `{enabled: false}` means on or off. Undefined if it means neither. */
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
