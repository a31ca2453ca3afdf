const escapeOf = (character: string): string =>
  character
    .split('')
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`)
    .join('');

/** Writes the characters that a global pattern matches as JSON's escapes, such as `\u202e`. */
export const withEscapes = (text: string, characters: RegExp): string => text.replaceAll(characters, escapeOf);
