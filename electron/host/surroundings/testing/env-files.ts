import fc from 'fast-check';

const piece = fc.constantFrom(...'x é n = # " " \' \' \\ \\ $ } ${A} ${B} ${C:-d} ${B:-}'.split(' '), ' ', '\t', '\n');
const start = fc.constantFrom('A=', 'B=', 'A="', "A='", ' export A = ', "'A'=", 'B', '#', 'export ', '');
const line = fc.tuple(
  start,
  fc.string({ unit: piece, maxLength: 5 }),
  fc.constantFrom('\n', '\r\n', '"\n', "'\n", '\r', ''),
);

/** Small `.env` files that set A and B in every odd way. */
export const envFiles = (count: number): string[] =>
  fc.sample(
    fc.array(line, { maxLength: 4 }).map((lines) => lines.flat().join('')),
    { seed: 1, numRuns: count },
  );

const utf16 = (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le');

export const ENCODINGS: Readonly<Record<string, (text: string) => Buffer>> = {
  'UTF-8': (text) => Buffer.from(text),
  'UTF-8 with a BOM': (text) => Buffer.from(`\uFEFF${text}`),
  'UTF-8 with a stray byte': (text) => Buffer.concat([Buffer.from(`\uFEFF${text}#`), Buffer.of(0xe9)]),
  'Latin-1': (text) => Buffer.from(text, 'latin1'),
  'UTF-16 LE': utf16,
  'UTF-16 BE': (text) => utf16(text).swap16(),
  'UTF-16 with no BOM': (text) => Buffer.from(text, 'utf16le'),
};
