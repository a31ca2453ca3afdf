import { depthOf, noteOfRemoval, REMOVED_MARK } from './removed-lines';
import { countWhile, endOfMatch, type Span } from './syntax';

interface Splice extends Span {
  readonly text: string;
}

const BOM = '\ufeff';

/** Finds places in a text and collects changes to it. All offsets are those of the original. */
export class Splicer {
  /** The text, with a final line break even if the file has none, so that its last line needs no special case. */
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

  /** The indentation of an offset's line as it is written. Between brackets it may hold tabs. */
  marginAt(offset: number): string {
    return this.lineOpening(/[ \t]*/y, offset);
  }

  /** The column at which a key's entry starts. That is left of the key if an anchor, a tag or a `?` comes before it. */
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

  /** Inserts whole lines at `at`, which must be the start of a line. */
  insertLines(at: number, lines: readonly string[]): void {
    const lineBreak = this.lineBreak(Math.max(at - 1, 0));
    this.replace(at, at, lines.map((line) => line + lineBreak).join(''));
  }

  /** Whether the line that starts at an offset has a comment of the user's right above it, in the same column. */
  private hasCommentAbove(lineStart: number): boolean {
    if (lineStart <= this.firstOffset) return false;
    const [comment] = this.commentsIn(this.lineStart(lineStart - 1), lineStart);
    return (
      comment !== undefined &&
      this.startsLine(comment.start) &&
      this.column(comment.start) === this.indentAt(lineStart) &&
      !this.text.startsWith(REMOVED_MARK, comment.start)
    );
  }

  /** Where the line at an offset starts, counting the comment lines right above it as its own. */
  startWithComments(offset: number): number {
    let start = this.lineStart(offset);
    while (this.hasCommentAbove(start)) start = this.lineStart(start - 1);
    return start;
  }

  /**
   * Removes whole lines. One that has a comment, beside it or right above it, leaves a note with its name, and so do
   * the keys that it is nested in. What stays is indented by `maxIndent` at most.
   */
  removeLines({ start, end }: Span, maxIndent = Infinity): void {
    const [from, to] = [this.lineStart(start), this.nextLine(end)];
    const lineStarts: number[] = [];
    for (let at = from; at < to; at = this.nextLine(at)) lineStarts.push(at);

    const kept: string[] = [];
    // Going upwards, the first line that is less deep than a noted line is its parent.
    let notedDepth = 0;
    for (const at of lineStarts.toReversed()) {
      const [lineEnd, indent] = [this.lineEnd(at), this.indentAt(at)];
      const [comment] = this.commentsIn(at, lineEnd);
      const codeEnd = this.trimBack(comment?.start ?? lineEnd);
      const code = this.text.slice(at, codeEnd).trim();
      const remark = comment ? this.text.slice(codeEnd, lineEnd) : '';
      const depth = depthOf(indent, code);
      const isNoted = code !== '' && (remark !== '' || depth < notedDepth || this.hasCommentAbove(at));
      if (isNoted) notedDepth = depth;
      const left = isNoted ? noteOfRemoval(code, remark) : remark.trimStart();
      if (left) kept.push(' '.repeat(Math.min(indent, maxIndent)) + left + this.lineBreak(at));
    }
    this.replace(from, to, kept.toReversed().join(''));
  }

  /** The text with all changes made. Insertions at one offset keep the order in which they were asked for. */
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
