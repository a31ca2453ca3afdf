/** Makes one word of a command safe to read: quotes show where it ends, and escapes show its invisible characters. */
export function quoted(word: string): string {
  if (/^[^\s"\p{C}]+$/u.test(word)) return word;
  const visible = word.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (unseen) => `\\u{${unseen.codePointAt(0)?.toString(16)}}`);
  return `"${visible.replaceAll('"', '\\"')}"`;
}
