import type { Shell } from '../contract/toolsets';
import type { Place } from '../host/host';

const QUOTE: Readonly<Record<Shell, (word: string) => string>> = {
  posix: (word) => (/^[\w,./:@+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`),
  // PowerShell reads an unquoted comma as an array and digits as a number, and takes curly quotes for straight ones.
  powershell: (word) => (/^-{0,2}[a-z][\w-]*$/iu.test(word) ? word : `'${word.replaceAll(/['‘-‛]/gu, '$&$&')}'`),
};

const SET_HERMES_HOME: Readonly<Record<Shell, (path: string) => string>> = {
  posix: (path) => `HERMES_HOME=${QUOTE.posix(path)}`,
  // PowerShell cannot set a variable for one command only.
  powershell: (path) => `$env:HERMES_HOME = ${QUOTE.powershell(path)};`,
};

/** A terminal would act on control and direction characters in a pasted line. */
export const isSafeToPaste = (text: string): boolean => !/[\p{Cc}\p{Bidi_Control}]/u.test(text);

/** Whether a name can be passed in `--toolsets`. Hermes splits that value at commas and trims each name. */
export const fitsCommandLine = (name: string): boolean =>
  name === name.trim() && !name.includes(',') && isSafeToPaste(name);

export function chatLine(
  shell: Shell,
  names: readonly string[],
  { profile, hermesHome }: Pick<Place, 'profile' | 'hermesHome'> = {},
): string {
  const value = names.join(',');
  // A value that starts with a hyphen is joined to its flag, or Hermes would read it as another option.
  const toolsets = value.startsWith('-') ? [`--toolsets=${value}`] : value ? ['--toolsets', value] : [];
  const words = ['hermes', 'chat', ...toolsets, ...(profile === undefined ? [] : ['-p', profile])];
  return [...(hermesHome ? [SET_HERMES_HOME[shell](hermesHome)] : []), ...words.map(QUOTE[shell])].join(' ');
}
