// Reads `.env` as python-dotenv 1.2.2 does, which Hermes pins. npm's `dotenv` and Node's `parseEnv` differ from it on
// `x#c`, `${NAME}` and escapes, and a misread token would be sent to Home Assistant.
import type { EnvSlip } from '../../../shared/host/surroundings';

const BLANK = String.raw`[^\S\n]*`;
const NAME = String.raw`'(?<quotedName>[^']+)'|(?<bareName>[^'=#\s][^=#\s]*)`;
const VALUE = String.raw`'(?<single>(?:\\'|[^'])*)'|"(?<double>(?:\\"|[^"])*)"|(?<bare>[^'"\s][^\n]*|(?=\n|$))`;
const ASSIGNMENT = `(?:${NAME})${BLANK}(?:=(?<blank>${BLANK})(?:${VALUE}))?`;
/** Matches one statement at any position. Whatever cannot be parsed on its line is left in `rest`. */
const STATEMENT = new RegExp(String.raw`(?<gap>\s*)(?:export[^\S\n]+)?(?:${ASSIGNMENT})?(?<rest>[^\n]*)`, 'g');
/** Matches a value such as `"C:\\dir\\"`, whose last quote was meant to end it but reads as escaped. */
const ESCAPED_END = /^[^\n]*\\['"][^\S\n]*(?:#[^\n]*)?\n/;
const REFERENCE = /\$\{([^}:]*)(?::-([^}]*))?\}/g;
const ESCAPES: Readonly<Record<string, string>> = { a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v' };

/** One line of the file. A name without `=` has no value. */
type Assignment = readonly [name: string, value: string | undefined, line: number];

interface Dotenv {
  /** In the order of the file, with `${NAME}` not yet filled in. */
  readonly assignments: Assignment[];
  readonly slips: Omit<EnvSlip, 'file'>[];
}

/** Hermes tidies the file like this before python-dotenv sees it. */
const tidied = (text: string) =>
  text
    .replaceAll('\0', '')
    .split(/\r\n?|\n/)
    .map((line) => (line.trimStart().startsWith('#') ? line : line.trim()))
    .join('\n');

const breaksIn = (text: string) => text.split('\n').length - 1;

const valueOf = ({ single, double, bare }: Partial<Record<string, string>>) =>
  single?.replace(/\\([\\'])/g, '$1') ??
  double?.replace(/\\([\\'"abfnrtv])/g, (_, letter: string) => ESCAPES[letter] ?? letter) ??
  bare?.split(/\s#/, 1).join('').trimEnd();

export function parseDotenv(text: string): Dotenv {
  const { assignments, slips }: Dotenv = { assignments: [], slips: [] };
  let lastLine = 1;
  for (const { 0: statement, groups = {} } of tidied(text).matchAll(STATEMENT)) {
    const { gap = '', quotedName, bareName, blank, bare, rest = '' } = groups;
    const line = lastLine + breaksIn(gap);
    lastLine += breaksIn(statement);
    const name = quotedName ?? bareName;
    const isRead = /^\s*(?:#|$)/.test(rest);
    if (isRead && name !== undefined) assignments.push([name, valueOf(groups), line]);

    if (!isRead || ESCAPED_END.test(statement.slice(gap.length))) slips.push({ kind: 'unread', line, lastLine });
    else if (blank && bare?.startsWith('#')) slips.push({ kind: 'comment', line, lastLine });
  }
  return { assignments, slips };
}

/** Expands `${NAME}` and `${NAME:-default}`. Hermes gives an empty variable no default. */
export const expandDotenv = (value: string, lookUp: (name: string) => string | undefined): string =>
  value.replace(REFERENCE, (_, name: string, fallback = '') => lookUp(name) ?? fallback);
