import type { Shell } from '../contract/toolsets';

const QUOTE: Readonly<Record<Shell, (word: string) => string>> = {
  posix: (word) => (/^[\w,./:@+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`),
  // PowerShell reads a comma as an array, digits as a number, and curly quotes as straight ones.
  powershell: (word) => (/^-{0,2}[a-z][\w-]*$/iu.test(word) ? word : `'${word.replaceAll(/['‘-‛]/gu, '$&$&')}'`),
};

/** Hermes splits the value at commas and trims each part, and a terminal acts on control and direction characters. */
export const fitsCommandLine = (name: string): boolean =>
  name === name.trim() && !/[,\p{Cc}\p{Bidi_Control}]/u.test(name);

export function chatLine(shell: Shell, names: readonly string[], profile?: string): string {
  const value = names.join(',');
  // On its own, a value that starts with a hyphen would be read as an option.
  const toolsets = value.startsWith('-') ? [`--toolsets=${value}`] : value ? ['--toolsets', value] : [];
  return ['hermes', 'chat', ...toolsets, ...(profile === undefined ? [] : ['-p', profile])].map(QUOTE[shell]).join(' ');
}
