import type { CST } from 'yaml';
import type { MessageId } from '../../messages';
import { Fault } from './fault';
import type { Lexeme } from './lexemes';
import { endOfMatch } from './syntax';

const ANCHOR_OR_ALIAS = /^[&*][\w-]+$/;
const DIRECTIVE = /^%(?:YAML[ \t]+1\.[12]$|TAG[ \t])/;
const TAB_BEFORE_TEXT = /[ \r\n]*\t/y;
const SURROGATE_ESCAPE = /\\(?:u|U0000)d[89a-f]/i;

/** Rejects, lexeme by lexeme, what YAML 1.2 allows and PyYAML does not. */
export class Strictness {
  /** The last lexeme that was not white space. `isOnNewLine` says whether a line has ended since. */
  private previous: Lexeme | undefined;
  private isOnNewLine = true;
  /** Whether a key may start after `previous`: it was a dash, a `?`, or the colon that belongs to a `?`. */
  private mayStartKey = false;
  private lineStart = 0;
  private hasContent = false;
  /** Whether the next lexeme is the text under a `|` or `>` whose header gives no indentation. */
  private awaitsIndentation = false;

  constructor(
    private readonly text: string,
    private readonly openTokens: readonly CST.Token[],
  ) {}

  check(lexeme: Lexeme): void {
    const { type } = lexeme;
    const cause = this.causeAgainst(lexeme);
    if (cause) throw new Fault(cause, lexeme.start);
    this.checkBlockText(lexeme);
    if (type === 'newline' || (type === 'text' && lexeme.source.endsWith('\n'))) {
      this.isOnNewLine = true;
      this.lineStart = lexeme.end;
      if (type === 'text') this.previous = undefined;
    } else if (type !== 'space' && type !== 'doc-mode' && type !== 'scalar') {
      this.previous = lexeme;
      this.mayStartKey =
        type === 'seq-item-ind' || type === 'explicit-key-ind' || (type === 'map-value-ind' && this.isOnNewLine);
      this.isOnNewLine = false;
      this.hasContent ||= type !== 'comment';
    }
  }

  private checkBlockText({ type, source, start }: Lexeme): void {
    if (type === 'block-scalar-header') this.awaitsIndentation = !/\d/.test(source);
    if (type !== 'text' || !this.awaitsIndentation) return;
    this.awaitsIndentation = false;
    const afterTab = endOfMatch(TAB_BEFORE_TEXT, this.text, start);
    if (afterTab > start) throw new Fault('yaml.tab', afterTab - 1);
  }

  private causeAgainst(lexeme: Lexeme): MessageId | false {
    const { type, source, inFlow, end } = lexeme;
    switch (type) {
      case 'space':
        return source.includes('\t') && !this.allowsTab(lexeme) && 'yaml.tab';
      case 'anchor':
      case 'alias':
        return !ANCHOR_OR_ALIAS.test(source) && (type === 'alias' ? 'yaml.unknownAlias' : 'yaml.anchorName');
      case 'double-quoted-scalar':
        return (
          !!source.match(/\\.[\da-f]{0,8}/gis)?.some((escape) => SURROGATE_ESCAPE.test(escape)) && 'yaml.surrogate'
        );
      case 'text':
        if (lexeme.start === this.lineStart && !inFlow && source.startsWith('```')) return 'yaml.fence';
        return inFlow && /^:|:\?/.test(source) && 'yaml.needsQuotes';
      case 'map-value-ind':
        return inFlow && this.isStrayColon(lexeme, this.text.charAt(end)) && 'yaml.flowColon';
      case 'tag':
        return /[^\s,]/.test(this.text.charAt(end)) && 'yaml.tag';
      case 'flow-seq-end':
        return this.previous?.type === 'explicit-key-ind' && 'yaml.needsQuotes';
      case 'flow-map-start':
        return inFlow && this.previous?.type === 'text' && this.text[lexeme.start - 1] === '$' && 'yaml.variable';
      case 'directive-line':
        return !DIRECTIVE.test(source) && 'yaml.syntax';
      case 'doc-end':
        return !this.hasContent && 'yaml.syntax';
      default:
        return false;
    }
  }

  /**
   * Whether PyYAML accepts a tab in this white space. It accepts none where a key could start. At the start of a line
   * it accepts one between brackets, or as part of unquoted text that goes on from the line above and is indented
   * enough.
   */
  private allowsTab({ source, start, inFlow }: Lexeme): boolean {
    if (!this.isOnNewLine) return inFlow || !this.mayStartKey;
    if (this.previous?.type !== 'text') return inFlow;
    const block = this.openTokens.findLast((token) => token.type === 'block-map' || token.type === 'block-seq');
    return start + source.indexOf('\t') - this.lineStart > (block?.indent ?? -1);
  }

  private isStrayColon({ start }: Lexeme, next: string): boolean {
    const touchesText = this.previous?.type === 'text' && this.previous.end === start;
    return this.isOnNewLine || (touchesText && /[,[\]{}]/.test(next));
  }
}
