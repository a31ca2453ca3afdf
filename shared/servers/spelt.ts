/** Quotes show where an argument ends, and escapes show the characters that would hide or reorder text. */
export const spelt = (word: string) =>
  /^[^\s"\p{C}]+$/u.test(word)
    ? word
    : `"${word.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`).replaceAll('"', '\\"')}"`;
