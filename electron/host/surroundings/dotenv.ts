// npm's `dotenv` and Node's `parseEnv` cut `x#c`, keep `${NAME}` and read escapes differently from python-dotenv,
// and a token that is misread would be sent to Home Assistant.

const BLANK = String.raw`[^\S\n]*`;
const NAME = new RegExp(String.raw`\s*(?:export[^\S\n]+)?(?:(?=#)|'([^']+)'|(?!')([^=#\s]+))?${BLANK}`, 'y');
const EQUALS = new RegExp(`=(${BLANK})`, 'y');
const QUOTED = /'((?:\\.|[^'\\])*)'|"((?:\\.|[^"\\])*)"/sy;
const REST_OF_LINE = /[^\n]*/y;
const REFERENCE = /\$\{([^}:]*)(?::-([^}]*))?\}/g;
const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** A name without `=` has no value. */
export type Assignment = readonly [name: string, value: string | undefined];

/** The assignments in a `.env` file, in order and unexpanded. Like Hermes, it skips what it cannot parse. */
export function parseDotenv(fileText: string): Assignment[] {
  // Hermes tidies the file like this before python-dotenv sees it.
  const text = fileText
    .replaceAll('\0', '')
    .split(/\r\n?|\n/)
    .map((line) => (line.trimStart().startsWith('#') ? line : line.trim()))
    .join('\n');
  let at = 0;
  const take = (pattern: RegExp) => {
    pattern.lastIndex = at;
    const match = pattern.exec(text);
    at += match?.[0].length ?? 0;
    return match;
  };

  /** Null when a quote is left open. */
  function takeValue(): string | undefined | null {
    const equals = take(EQUALS);
    if (!equals) return undefined;
    if (equals[1] && text[at] === '#') return '';
    if (text[at] !== '"' && text[at] !== "'") return (take(REST_OF_LINE)?.[0] ?? '').split(/\s#/, 1).join('').trimEnd();
    const [, single, double] = take(QUOTED) ?? [];
    return (
      single?.replace(/\\([\\'])/g, '$1') ??
      double?.replace(/\\([\\'"abfnrtv])/g, (_, letter: string) => ESCAPES[letter] ?? letter) ??
      null
    );
  }

  const assignments: Assignment[] = [];
  while (at < text.length) {
    const [, quotedName, bareName] = take(NAME) ?? [];
    const name = quotedName ?? bareName;
    const value = name === undefined ? null : takeValue();
    const rest = take(REST_OF_LINE)?.[0].trimStart();
    if (name !== undefined && value !== null && (!rest || rest.startsWith('#'))) assignments.push([name, value]);
  }
  return assignments;
}

/** Expands `${NAME}` and `${NAME:-default}`. Hermes gives an empty variable no default. */
export const expandDotenv = (value: string, lookUp: (name: string) => string | undefined): string =>
  value.replace(REFERENCE, (_, name: string, fallback = '') => lookUp(name) ?? fallback);
