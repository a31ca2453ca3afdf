import { styleText } from 'node:util';
import type { ConfigProblem } from '../../shared/config/document';
import type { Message } from '../../shared/messages';

export const EXIT = { done: 0, findings: 1, usage: 2, refused: 3 } as const;

/** In a name, these would steer the terminal, reorder a line or start a false one, so they are shown as escapes. */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
const printable = (text: string): string => text.replaceAll(UNPRINTABLE, escaped);

export type Style = 'bold' | 'dim' | 'green' | 'red' | 'yellow';
/** A piece of a line. It is escaped before it is styled. */
export type Span = string | { readonly text: string; readonly style?: Style };
export type Line = string | readonly Span[];

const textOf = (span: Span): string => printable(typeof span === 'string' ? span : span.text);

function rendered(span: Span): string {
  const isStyled = typeof span !== 'string' && span.style && process.stdout.isTTY && process.stdout.hasColors();
  return isStyled ? styleText(span.style, textOf(span)) : textOf(span);
}

export function print(lines: readonly Line[]): void {
  const text = lines.map((line) => (typeof line === 'string' ? [line] : line).map(rendered).join('').trimEnd());
  process.stdout.write(`${text.join('\n')}\n`);
}

export function printJson(value: object): void {
  process.stdout.write(`${printable(JSON.stringify(value))}\n`);
}

export function warn(...lines: readonly string[]): void {
  process.stderr.write(`${lines.map(printable).join('\n')}\n`);
}

/** Pads each column to its widest cell. */
export function table(rows: readonly (readonly Span[])[]): Line[] {
  const widths: number[] = [];
  for (const row of rows)
    for (const [at, cell] of row.entries()) widths[at] = Math.max(widths[at] ?? 0, textOf(cell).length);
  return rows.map((row) => row.flatMap((cell, at) => [cell, ' '.repeat((widths[at] ?? 0) - textOf(cell).length + 2)]));
}

export const tokenCount = (tokens: number): string =>
  Math.abs(tokens) < 1000 ? String(tokens) : `${(tokens / 1000).toFixed(1)}k`;

/** Ends a command early, with nothing written. */
export class Stop extends Error {
  readonly lines: readonly string[];

  constructor(
    readonly exitCode: number,
    text: string | readonly string[],
    readonly details: { readonly code?: string; readonly line?: number } = {},
  ) {
    const lines = [text].flat();
    super(lines.join('\n'));
    this.lines = lines;
  }
}

/** For the start of a command: the formatter is loaded only when there is something to say. */
export const worded = async (message: Message): Promise<string> =>
  (await import('../../shared/messages/plain')).plainText(message);

export async function stopFor(exitCode: number, { message, line }: ConfigProblem, path?: string): Promise<Stop> {
  const where = path === undefined ? '' : `${path}${line === undefined ? '' : `:${line}`}: `;
  return new Stop(exitCode, where + (await worded(message)), { line });
}
