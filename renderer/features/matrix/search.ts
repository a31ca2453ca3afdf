/** "Write file", `write-file` and `github:create_issue` all find their tool, and accents need not be typed. */
const plain = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[\s_:-]+/g, ' ');

/** The pieces between a search's stars, as in `github:create_*`. */
function holdsInOrder(text: string, [first = '', ...rest]: readonly string[]): boolean {
  const at = text.indexOf(first);
  return at >= 0 && (rest.length === 0 || holdsInOrder(text.slice(at + first.length), rest));
}

export function matcherFor(search: string) {
  const wanted = plain(search).trim();
  // "Files" finds "file".
  const stems = wanted.split(' ').map((word) => ` ${word.replace(/(?<=\w{3})s$/, '')}`);
  const isPhrase = /\S\s+\S/.test(search);
  return {
    isEmpty: wanted === '',
    spells: (text: string) => holdsInOrder(plain(text), wanted.split('*')),
    /** Each word of a phrase starts a word of the text, in any order. */
    means(text: () => string) {
      const words = isPhrase ? ` ${plain(text())}` : '';
      return stems.every((stem) => words.includes(stem));
    },
  };
}
