import type { Shell } from '../contract/toolsets';

const QUOTE: Readonly<Record<Shell, (word: string) => string>> = {
  posix: (word) => (/^[\w,./:@+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`),
  // PowerShell reads an unquoted comma as an array and digits as a number, and takes curly quotes for straight ones.
  powershell: (word) => (/^-{0,2}[a-z][\w-]*$/iu.test(word) ? word : `'${word.replaceAll(/['‘-‛]/gu, '$&$&')}'`),
};

/**
 * Whether a name can be passed in `--toolsets`. Hermes splits that value at commas and trims each name, and a terminal
 * would act on control and direction characters.
 */
export const fitsCommandLine = (name: string): boolean =>
  name === name.trim() && !/[,\p{Cc}\p{Bidi_Control}]/u.test(name);

export function chatLine(shell: Shell, names: readonly string[], profile?: string): string {
  const value = names.join(',');
  // A value that starts with a hyphen is joined to its flag, or Hermes would read it as another option.
  const toolsets = value.startsWith('-') ? [`--toolsets=${value}`] : value ? ['--toolsets', value] : [];
  return ['hermes', 'chat', ...toolsets, ...(profile === undefined ? [] : ['-p', profile])].map(QUOTE[shell]).join(' ');
}
