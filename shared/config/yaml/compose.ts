import { Composer, Parser, type CST, type ErrorCode, type ParsedNode } from 'yaml';
import type { MessageId } from '../../messages';
import { MAX_NESTING } from '../maximums';
import { Fault } from './fault';
import { lexemes } from './lexemes';
import { Strictness } from './strictness';
import type { Span } from './syntax';

export interface Composed {
  readonly root: ParsedNode | null;
  readonly comments: readonly Span[];
  /**
   * The first place where the text breaks the YAML standard in a way that PyYAML accepts. Such a file is not edited.
   */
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

/** Picks our own message for an error of the `yaml` library, whose messages can quote the file and so a secret. */
function causeOf(code: ErrorCode, message: string): MessageId {
  if (message.startsWith('Comments must be separated')) return 'yaml.tightComment';
  if (message.startsWith('Implicit map keys need')) return 'yaml.noColon';
  if (/^(?:Missing|Unexpected) , /.test(message)) return 'yaml.comma';
  if (/same column|without - indicator|implicit map key/.test(message)) return 'yaml.indentation';
  return CAUSES[code] ?? 'yaml.syntax';
}

/**
 * Finds an unclosed quote as the cause of an error. Such a quote runs on to the next one, where the error is reported.
 */
function runawayQuote(text: string, shallow: readonly Span[], errorAt: number): Fault | undefined {
  const span = shallow.findLast(({ start }) => start <= errorAt);
  const isCause = span && /["']/.test(text.charAt(span.start)) && !text.slice(span.end, errorAt).includes('\n');
  return isCause ? new Fault('yaml.openQuote', span.start) : undefined;
}

function tokenize(text: string) {
  const parser = new Parser();
  const strictness = new Strictness(text, parser.stack);
  const tokens: CST.Token[] = [];
  const comments: Span[] = [];
  const shallow: Span[] = [];

  for (const lexeme of lexemes(text, (span) => shallow.push(span))) {
    strictness.check(lexeme);
    if (lexeme.type === 'comment') comments.push({ start: lexeme.start, end: lexeme.end });
    for (const token of parser.next(lexeme.source)) tokens.push(token);
    // The library's composer recurses, so nesting is limited before it runs. The 2 stands for the document and a
    // scalar, which are on the parser's stack too.
    if (parser.stack.length > MAX_NESTING + 2) throw new Fault('yaml.tooDeep', lexeme.start, { limit: MAX_NESTING });
    const last = tokens.at(-1);
    if (last?.type === 'error' || (last?.type === 'document' && lexeme.type === 'doc-start')) break;
  }
  tokens.push(...parser.end());
  return { tokens, comments, shallow };
}

/** The one document in a text, as the library reads it. Throws at the first error. */
export function compose(text: string): Composed {
  const { tokens, comments, shallow } = tokenize(text);
  let irregularity = shallow[0] && new Fault('yaml.shallowContinuation', shallow[0].start);
  let fatal: Fault | undefined;
  const report = (offset: number, code: ErrorCode, message: string): void => {
    const cause = causeOf(code, message);
    // The library catches what this handler throws inside a collection and reports it again, so the first fault is
    // kept.
    if (fatal || cause !== 'yaml.tightComment')
      throw (fatal ??= runawayQuote(text, shallow, offset) ?? new Fault(cause, offset));
    // The library also reports a missing space before a comment that starts a line between brackets, which is fine.
    if (text[offset - 1] !== '\n') irregularity ??= new Fault(cause, offset);
  };
  const onError = (at: number | [number] | { offset: number }, code: ErrorCode, message: string, warns?: boolean) => {
    if (!warns) report(typeof at === 'number' ? at : 'offset' in at ? at.offset : at[0], code, message);
  };
  // The composer's own error handler builds an Error with a stack trace for each mistake, which is slow, and no option
  // replaces it.
  const composer = new Composer({ schema: 'failsafe', resolveKnownTags: false, uniqueKeys: false });
  Object.assign(composer, { onError });

  const [document, second] = composer.compose(tokens, true, text.length);
  for (const { pos, code, message } of document?.errors ?? []) report(pos[0], code, message);
  if (second) throw new Fault('yaml.secondDocument', second.range[0]);
  return { root: document?.contents ?? null, comments, irregularity };
}
