import { CST } from 'yaml';
import type { WrittenScalar } from './outline';
import { SURROGATE_ESCAPE } from './strictness';
import { endOfMatch } from './syntax';

const FIRST = String.raw`(?!\.\.\.|---)(?:[^\s\-?:,[\]{}#&*!|>'"%@\x60]|-(?=[\w.-]))`;
const REST = String.raw`(?:[^ \t\r\n:]+|:(?=[^ \t\r\n])| +(?=[^ \t\r\n#:]))`;
const PLAIN = new RegExp(`${FIRST}${REST}*`, 'y');
const PLAIN_IN_FLOW = new RegExp(String.raw`${FIRST}(?:[^ \t\r\n:,[\]{}]+|:(?=[\w/])| +(?=[^\s#:,[\]{}]))*`, 'y');
const NEXT_PLAIN_LINE = new RegExp(String.raw` *\r?\n(?:\r?\n)*( +)(?=[^\s#:])${REST}+`, 'y');
export const QUOTED = /"[^"\\]*(?:\\[^][^"\\]*)*"|'[^']*(?:''[^']*)*'(?!')/y;
const BLOCK_HEADER = /([|>]-?)\r?\n(?=( +)\S)/y;
const BLOCK_LINE = /(?:\r?\n)*( +)\S[^\n]*\n/y;
const BLANK_WITH_SPACES = /(?:\r?\n)*[ \t]+(?:\r?\n|$)/y;

/** Takes line after line, as long as the spaces that the pattern captures are at least `indent`. */
function endOfLines(line: RegExp, text: string, offset: number, indent: number): number {
  let end = (line.lastIndex = offset);
  while ((line.exec(text)?.[1]?.length ?? -1) >= indent) end = line.lastIndex;
  return end;
}

/** Folding and escapes are left to the library. */
function decoded(kind: WrittenScalar['kind'], token: CST.FlowScalar | CST.BlockScalar, end: number) {
  let isValid = true;
  const { value } = CST.resolveAsScalar(token, true, () => (isValid = false));
  return isValid ? { kind, start: token.offset, end, text: value } : undefined;
}

function quoted(text: string, start: number, indent: number): WrittenScalar | undefined {
  const end = endOfMatch(QUOTED, text, start);
  if (end === start) return undefined;
  const inner = text.slice(start + 1, end - 1);
  if (!/[\\'\n]/.test(inner)) return { kind: 'quoted', start, end, text: inner };
  const source = text.slice(start, end);
  const isShallow = inner.includes('\n') && new RegExp(`\\n(?!\\r?\\n| {${Math.max(indent, 0) + 1}})`).test(source);
  if (isShallow || SURROGATE_ESCAPE.test(source)) return undefined;
  const type = text[start] === '"' ? 'double-quoted-scalar' : 'single-quoted-scalar';
  return decoded('quoted', { type, offset: start, indent, source }, end);
}

function block(text: string, offset: number, indent: number): WrittenScalar | undefined {
  BLOCK_HEADER.lastIndex = offset;
  const [line = '', header = '', spaces = ''] = BLOCK_HEADER.exec(text) ?? [];
  if (spaces.length <= indent || !line) return undefined;
  const end = endOfLines(BLOCK_LINE, text, offset + line.length, spaces.length);
  if (endOfMatch(BLANK_WITH_SPACES, text, end) > end) return undefined;
  // A line that is as deep as the text and was not taken is the last of the file, or starts with unusual white space.
  if (endOfMatch(new RegExp(`[\\r\\n]* {${spaces.length}}`, 'y'), text, end) > end) return undefined;
  const props = [{ type: 'block-scalar-header', offset, indent, source: header } as const];
  return decoded(
    'block',
    { type: 'block-scalar', offset, indent, props, source: text.slice(offset + line.length, end) },
    end,
  );
}

/** A scalar in one of its usual forms, in a block collection at `indent`. Of unquoted text, only the first line. */
export function scalarAt(text: string, start: number, indent: number, inFlow: boolean): WrittenScalar | undefined {
  const first = text[start];
  if (first === '"' || first === "'") return quoted(text, start, indent);
  if (first === '|' || first === '>') return inFlow ? undefined : block(text, start, indent);
  const end = endOfMatch(inFlow ? PLAIN_IN_FLOW : PLAIN, text, start);
  return end > start ? { kind: 'plain', start, end, text: text.slice(start, end) } : undefined;
}

export function withFurtherLines(text: string, first: WrittenScalar, indent: number): WrittenScalar | undefined {
  const end = endOfLines(NEXT_PLAIN_LINE, text, first.end, indent + 1);
  if (end === first.end) return first;
  return decoded('plain', { type: 'scalar', offset: first.start, indent, source: text.slice(first.start, end) }, end);
}
