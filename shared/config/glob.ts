export const isGlob = (pattern: string): boolean => /[*?[]/u.test(pattern);

/** A pattern that matches this very name, even one with `*` in it. */
export const literalPattern = (name: string): string => name.replaceAll(/[*?[]/gu, '[$&]');

/** A character, `*` or `?` as it is written, or a test for the members of a `[class]`. */
type Token = string | ((character: string) => boolean);

/**
 * Splits a pattern into classes and plain text. As in Python, a `]` right after `[` is a member of the class, and a `[`
 * that never closes is an ordinary character.
 */
const PIECE = /\[((?:!|(?!!))(?:\]|(?!\]))[^\]]*)\]|\[[^\]]*$|\[|[^[]+/gu;

function classMatcher(body: string): (character: string) => boolean {
  const negated = body.startsWith('!');
  const ranges = [...body.slice(negated ? 1 : 0).matchAll(/(.)(?:-(.))?/gsu)];
  return (character) => ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== negated;
}

const tokenise = (pattern: string): Token[] =>
  [...pattern.matchAll(PIECE)].flatMap(([text, body]): Token[] =>
    body === undefined ? Array.from(text.replaceAll(/\*+/gu, '*')) : [classMatcher(body)],
  );

/**
 * Matches a name against a pattern. After a mismatch only the last `*` takes one more character, so no pattern takes
 * exponential time.
 */
function matches(tokens: readonly Token[], name: readonly string[]): boolean {
  let [at, afterStar, starEnd] = [0, 0, 0];
  for (let next = 0; next < name.length; at++) {
    const token = tokens[at];
    const character = name[next] ?? '';
    if (token === '*') [afterStar, starEnd] = [at + 1, next];
    else if (typeof token === 'function' ? token(character) : token === '?' || token === character) next++;
    else if (afterStar > 0) [at, next] = [afterStar - 1, ++starEnd];
    else return false;
  }
  return at + (tokens[at] === '*' ? 1 : 0) === tokens.length;
}

/** Hermes' MCP filter: a name matches a pattern exactly, or as Python's `fnmatchcase` has it. */
export function nameFilter(patterns: readonly string[]): (name: string) => boolean {
  const exact = new Set(patterns);
  const globs = patterns.filter(isGlob).map(tokenise);
  return (name) => {
    if (exact.has(name)) return true;
    if (globs.length === 0) return false;
    const characters = Array.from(name);
    return globs.some((tokens) => matches(tokens, characters));
  };
}
