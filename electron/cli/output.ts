import { styleText } from 'node:util';
import { say, type Message, type MessageId } from '../../shared/messages';
import { withEscapes } from '../../shared/messages/escapes';
import { ENGLISH, translationFor } from '../../shared/messages/languages';
import { plainText } from '../../shared/messages/plain';

export const EXIT = { done: 0, findings: 1, usage: 2, refused: 3 } as const;

let translation = ENGLISH;

/** Call this before anything is worded. */
export async function loadLanguage(): Promise<void> {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  translation = await translationFor(LC_ALL || LC_MESSAGES || LANG || new Intl.PluralRules().resolvedOptions().locale);
}

export const worded = (message: Message): string => plainText(message, translation.messages, translation.locale);

export const text = (id: MessageId, values?: Message['values']): string => worded(say(id, values));

/**
 * Characters that could control the terminal, reorder a line or start a false one if a name held them. They are printed
 * as escapes.
 */
const UNPRINTABLE = /[\p{Cc}\p{Bidi_Control}\p{Zl}\p{Zp}]/gu;
const printable = (raw: string): string => withEscapes(raw, UNPRINTABLE);

export type Style = 'bold' | 'dim' | 'cyan' | 'green' | 'red' | 'yellow';
/** A piece of a line. It is escaped before it is styled. */
export type Span = string | { readonly text: string; readonly style?: Style };
export type Line = string | readonly Span[];

const textOf = (span: Span): string => printable(typeof span === 'string' ? span : span.text);

function rendered(span: Span): string {
  const isStyled = typeof span !== 'string' && span.style && process.stdout.isTTY && process.stdout.hasColors();
  return isStyled ? styleText(span.style, textOf(span)) : textOf(span);
}

export function print(lines: readonly Line[]): void {
  const shown = lines.map((line) => (typeof line === 'string' ? [line] : line).map(rendered).join('').trimEnd());
  process.stdout.write(`${shown.join('\n')}\n`);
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
  readonly messages: readonly Message[];
  readonly lines: readonly string[];

  constructor(
    readonly exitCode: number,
    messages: Message | readonly Message[],
    readonly details: { readonly code?: string; readonly line?: number; readonly profile?: string } = {},
  ) {
    const lines = [messages].flat().map(worded);
    super(lines.join('\n'));
    this.messages = [messages].flat();
    this.lines = lines;
  }
}
