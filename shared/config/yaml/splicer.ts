import { countWhile, endOfMatch, type Span } from './syntax';

interface Splice extends Span {
  readonly text: string;
}

const BOM = '\ufeff';

/** Finds places in a text and collects changes to it. All offsets are those of the original. */
export class Splicer {
  /** Ends with a line break even when the file does not, so that the last line is like any other. */
  readonly text: string;
  readonly originalLength: number;
  private readonly lacksFinalBreak: boolean;
  private readonly firstOffset: number;
  private readonly splices: Splice[] = [];

  constructor(
    original: string,
    private readonly comments: readonly Span[],
  ) {
    this.originalLength = original.length;
    this.firstOffset = original.startsWith(BOM) ? 1 : 0;
    this.lacksFinalBreak = original.length > this.firstOffset && !original.endsWith('\n');
    this.text = this.lacksFinalBreak ? original + (original.includes('\r\n') ? '\r\n' : '\n') : original;
  }

  lineStart(offset: number): number {
    return offset <= this.firstOffset ? offset : this.text.lastIndexOf('\n', offset - 1) + 1 || this.firstOffset;
  }

  nextLine(offset: number): number {
    return this.text.indexOf('\n', offset) + 1 || this.text.length;
  }

  /** Where the line break after an offset starts. */
  lineEnd(offset: number): number {
    return this.nextLine(offset) - this.lineBreak(offset).length;
  }

  lineBreak(offset: number): string {
    return this.text[this.nextLine(offset) - 2] === '\r' ? '\r\n' : '\n';
  }

  column(offset: number): number {
    return offset - this.lineStart(offset);
  }

  indentAt(offset: number): number {
    return this.lineOpening(/ */y, offset).length;
  }

  /** The indentation as it is written. Between brackets it may hold tabs. */
  marginAt(offset: number): string {
    return this.lineOpening(/[ \t]*/y, offset);
  }

  /** The column of the entry that a key in a block belongs to. An anchor, a tag or a question mark may come first. */
  entryColumn(keyStart: number): number {
    return this.lineOpening(/(?: *-(?= ))* */y, keyStart).length;
  }

  private lineOpening(sticky: RegExp, offset: number): string {
    const start = this.lineStart(offset);
    return this.text.slice(start, endOfMatch(sticky, this.text, start));
  }

  startsLine(offset: number): boolean {
    return /^$|[\n\ufeff]/.test(this.text.charAt(this.trimBack(offset) - 1));
  }

  /** The next offset that is neither white space nor a comment. */
  nextToken(offset: number): number {
    let at = endOfMatch(/[ \t\r\n]*/y, this.text, offset);
    while (this.text[at] === '#') at = endOfMatch(/[ \t\r\n]*/y, this.text, this.nextLine(at));
    return at;
  }

  trimBack(offset: number): number {
    let at = offset;
    while (this.text[at - 1] === ' ' || this.text[at - 1] === '\t') at--;
    return at;
  }

  commentsIn(start: number, end: number): Span[] {
    const before = (offset: number) => countWhile(this.comments, (comment) => comment.start < offset);
    return this.comments.slice(before(start), before(end));
  }

  slice({ start, end }: Span): string {
    return this.text.slice(start, end);
  }

  replace(start: number, end: number, text: string): void {
    this.splices.push({ start, end, text });
  }

  /** `at` is the start of a line. */
  insertLines(at: number, lines: readonly string[]): void {
    const lineBreak = this.lineBreak(Math.max(at - 1, 0));
    this.replace(at, at, lines.map((line) => line + lineBreak).join(''));
  }

  /** Removes whole lines. Their comments stay, each on a line of its own and indented by `maxIndent` at most. */
  removeLines({ start, end }: Span, maxIndent = Infinity): void {
    const [from, to] = [this.lineStart(start), this.nextLine(end)];
    const kept = this.commentsIn(from, to).map((comment) => {
      const indent = ' '.repeat(Math.min(this.indentAt(comment.start), maxIndent));
      return indent + this.text.slice(comment.start, this.nextLine(comment.start));
    });
    this.replace(from, to, kept.join(''));
  }

  /** Insertions at one offset keep the order in which they were made. */
  result(): string {
    let [text, at] = ['', 0];
    for (const splice of this.splices.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
      text += this.text.slice(at, splice.start) + splice.text;
      at = splice.end;
    }
    text += this.text.slice(at);
    return this.lacksFinalBreak ? text.replace(/\r?\n$/, '') : text;
  }
}
