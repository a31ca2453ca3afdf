import { CST, Lexer } from 'yaml';
import { MAX_NESTING } from '../maximums';
import { Fault } from './fault';
import type { Span } from './syntax';

export interface Lexeme extends Span {
  readonly source: string;
  readonly type: CST.TokenType | 'text' | null;
  readonly inFlow: boolean;
}

const isQuoted = ({ type }: Lexeme): boolean => type === 'single-quoted-scalar' || type === 'double-quoted-scalar';
const opensFlow = (type: Lexeme['type']): boolean => type === 'flow-seq-start' || type === 'flow-map-start';

function isOpenQuote(lexeme: Lexeme): boolean {
  if (!isQuoted(lexeme)) return false;
  const quote = lexeme.source.charAt(0);
  return !lexeme.source
    .slice(1)
    .replace(quote === '"' ? /\\./gs : /''/g, '')
    .endsWith(quote);
}

function* lexFrom(text: string, resumeAt?: number): Generator<Lexeme> {
  let start = resumeAt ?? 0;
  let depth = 0;
  let textFollows = false;
  for (const lexed of new Lexer().lex(text.slice(start))) {
    const source: string = textFollows && depth > 0 ? lexed.replace(/^\?/, '') : lexed;
    const type: Lexeme['type'] = textFollows ? 'text' : CST.tokenType(source);
    textFollows = type === 'scalar';
    if (type === 'doc-mode' && resumeAt !== undefined) continue;
    if (opensFlow(type) && ++depth > MAX_NESTING) throw new Fault('yaml.tooDeep', start, { limit: MAX_NESTING });
    if ((type === 'flow-seq-end' || type === 'flow-map-end') && depth > 0) depth--;
    // Between brackets, PyYAML takes a leading question mark for the sign of a key even with no space after it.
    if (textFollows && depth > 0 && text[start] === '?')
      yield { source: '?', type: 'explicit-key-ind', start, end: ++start, inFlow: true };
    const isMarker = type === 'scalar' || type === 'doc-mode' || type === 'flow-error-end';
    const end = isMarker ? start : start + source.length;
    yield { source, type, start, end, inFlow: depth > 0 };
    start = end;
  }
}

/**
 * All lexemes of the quoted text or bracketed collection that `first` opens, or `undefined` if the lexer gave up inside
 * it.
 */
function takeWhole(first: Lexeme | undefined, rest: Generator<Lexeme>): Lexeme[] | undefined {
  const taken: Lexeme[] = [];
  for (let lexeme = first; lexeme; lexeme = rest.next().value) {
    if (lexeme.type === 'flow-error-end' || isOpenQuote(lexeme)) return undefined;
    taken.push(lexeme);
    if (!lexeme.inFlow) return taken;
  }
  return undefined;
}

/**
 * Splits a text into lexemes with the `yaml` library's lexer. That lexer gives up on brackets or quotes that continue
 * at too little indentation, which PyYAML accepts. Those are lexed again as if they stood at the top level.
 */
export function* lexemes(text: string, onShallowContinuation: (span: Span) => void): Generator<Lexeme> {
  let stream = lexFrom(text);
  for (let first = stream.next().value; first; first = stream.next().value) {
    if (!first.inFlow && !isQuoted(first)) {
      yield first;
      continue;
    }
    let whole = takeWhole(first, stream);
    if (!whole) {
      stream = lexFrom(text, first.start);
      whole = takeWhole(stream.next().value, stream);
      if (!whole) throw new Fault(isQuoted(first) ? 'yaml.openQuote' : 'yaml.openBracket', first.start);
      onShallowContinuation({ start: first.start, end: whole.at(-1)?.end ?? first.end });
    }
    yield* whole;
  }
}
