import { Composer, Parser, type CST, type ErrorCode, type ParsedNode, type YAMLError } from 'yaml';
import type { MessageId } from '../../messages';
import { MAX_NESTING } from '../limits';
import { Fault } from './fault';
import { lexemes } from './lexemes';
import { Strictness } from './strictness';
import type { Span } from './syntax';

export interface Composed {
  readonly contents: ParsedNode | null;
  readonly comments: readonly Span[];
  /** The first thing that PyYAML reads although the YAML standard forbids it. */
  readonly irregularity: Fault | undefined;
}

const CAUSES: Partial<Record<ErrorCode, MessageId>> = {
  BAD_ALIAS: 'yaml.unknownAlias',
  BAD_DQ_ESCAPE: 'yaml.escape',
  BAD_INDENT: 'yaml.indentation',
  BAD_SCALAR_START: 'yaml.needsQuotes',
  BLOCK_AS_IMPLICIT_KEY: 'yaml.colon',
  BLOCK_IN_FLOW: 'yaml.comma',
  MULTILINE_IMPLICIT_KEY: 'yaml.noColon',
  TAB_AS_INDENT: 'yaml.tab',
  TAG_RESOLVE_FAILED: 'yaml.tag',
};

/** The library's own messages can quote the file, so they only pick one of ours. */
function causeOf({ code, message }: YAMLError): MessageId {
  if (message.startsWith('Comments must be separated')) return 'yaml.tightComment';
  if (message.startsWith('Implicit map keys need')) return 'yaml.noColon';
  if (/^(?:Missing|Unexpected) , /.test(message)) return 'yaml.comma';
  if (/same column|without - indicator|implicit map key/.test(message)) return 'yaml.indentation';
  return CAUSES[code] ?? 'yaml.syntax';
}

/** A quote that is not closed runs on to the next one, and the error shows only there. */
function runawayQuote(text: string, shallow: readonly Span[], errorAt: number): Fault | undefined {
  const span = shallow.findLast(({ start }) => start <= errorAt);
  const isCause = span && /["']/.test(text.charAt(span.start)) && !text.slice(span.end, errorAt).includes('\n');
  return isCause ? new Fault('yaml.openQuote', span.start) : undefined;
}

/** The library's tree of the one document in a text, with every scalar still a string. */
export function compose(text: string): Composed {
  const parser = new Parser();
  const strictness = new Strictness(text, parser.stack);
  const tokens: CST.Token[] = [];
  const comments: Span[] = [];
  const shallow: Span[] = [];

  for (const lexeme of lexemes(text, (span) => shallow.push(span))) {
    strictness.check(lexeme);
    if (lexeme.type === 'comment') comments.push(lexeme);
    for (const token of parser.next(lexeme.source)) tokens.push(token);
    // The composer recurses, so depth is checked first. The stack also holds the document and a scalar.
    if (parser.stack.length > MAX_NESTING + 2) throw new Fault('yaml.tooDeep', lexeme.start, { limit: MAX_NESTING });
    if (tokens.at(-1)?.type === 'error') break;
  }
  tokens.push(...parser.end());

  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false });
  const [document, second] = composer.compose(tokens, true, text.length);
  let irregularity = shallow[0] && new Fault('yaml.shallowContinuation', shallow[0].start);
  for (const error of document?.errors ?? []) {
    const fault = new Fault(causeOf(error), error.pos[0]);
    if (fault.id !== 'yaml.tightComment') throw runawayQuote(text, shallow, fault.offset) ?? fault;
    // The library also says this of a comment that starts a line between brackets.
    if (text[fault.offset - 1] !== '\n') irregularity ??= fault;
  }
  if (second) throw new Fault('yaml.secondDocument', second.range[0]);
  return { contents: document?.contents ?? null, comments, irregularity };
}
