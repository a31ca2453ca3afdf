export const isGlob = (pattern: string): boolean => /[*?[]/u.test(pattern);

/** A pattern that matches this very name, even one with `*` in it. */
export const literalPattern = (name: string): string => name.replaceAll(/[*?[]/gu, '[$&]');

const STAR = '*';
type Token = typeof STAR | ((character: string) => boolean);

function classMatcher(body: string): (character: string) => boolean {
  const negated = body.startsWith('!');
  const ranges = [...body.slice(negated ? 1 : 0).matchAll(/(.)(?:-(.))?/gsu)];
  return (character) => ranges.some(([, low = '', high = low]) => low <= character && character <= high) !== negated;
}

function tokenise(pattern: string): Token[] {
  // A `]` right after the opening is a member; a `[` that never closes is an ordinary character.
  return [...pattern.matchAll(/\[((?:!|(?!!))(?:\]|(?!\]))[^\]]*)\]|./gsu)].map(([text, body]): Token => {
    if (body !== undefined) return classMatcher(body);
    return text === STAR ? STAR : (character) => text === '?' || character === text;
  });
}

function matches(tokens: readonly Token[], name: string): boolean {
  // The set of pattern positions reached so far: no backtracking, whatever the pattern.
  const close = (positions: Set<number>): Set<number> => {
    for (const at of positions) if (tokens[at] === STAR) positions.add(at + 1);
    return positions;
  };
  let reached = close(new Set([0]));
  for (const character of name) {
    const next = new Set<number>();
    for (const at of reached) {
      const token = tokens[at];
      if (token === STAR) next.add(at);
      else if (token?.(character)) next.add(at + 1);
    }
    if (next.size === 0) return false;
    reached = close(next);
  }
  return reached.has(tokens.length);
}

/** Hermes' MCP filter: a name matches a pattern exactly, or as Python's `fnmatchcase` has it. */
export function nameFilter(patterns: readonly string[]): (name: string) => boolean {
  const exact = new Set(patterns);
  const globs = patterns.filter(isGlob).map(tokenise);
  return (name) => exact.has(name) || globs.some((tokens) => matches(tokens, name));
}
