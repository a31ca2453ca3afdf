import type { Replacement } from './align';
import { noteOfRemoval, REMOVED_MARK } from './removed-lines';
import type { Splicer } from './splicer';
import type { ListNode, MapNode, Span } from './syntax';

/** One line of the text that lies between two kept elements of a `[list]` or `{mapping}`. */
interface Stretch {
  readonly indent: string;
  /** The line's comment, with the spaces before it. */
  readonly comment: string;
  /** The removed elements on the line, if there are any. */
  readonly lostCode: string;
}

/** The elements between brackets, each with its anchor and tag. */
function flowElements(source: Splicer, node: ListNode | MapNode): Span[] {
  const ends = node.kind === 'list' ? node.items.map(({ end }) => end) : node.entries.map((entry) => entry.node.end);
  return ends.map((end, at) => {
    const previous = ends[at - 1];
    const separator = previous === undefined ? node.start : source.nextToken(previous);
    return { start: source.nextToken(separator + 1), end };
  });
}

/** Replaces a value that stands between brackets. Any comments from inside the old value go after the new one. */
export function replaceInFlow(source: Splicer, { start, end }: Span, text: string): void {
  const comments = source.commentsIn(start, end).map((comment) => {
    return ` ${source.slice(comment)}${source.lineBreak(end)}${source.marginAt(end)} `;
  });
  source.replace(start, end, text + comments.join(''));
}

/** Adds and removes elements between brackets by writing anew what lies between the kept ones. */
export function editFlow(source: Splicer, node: ListNode | MapNode, gaps: readonly Replacement<string>[]): void {
  if (gaps.length === 0) return;
  const elements = flowElements(source, node);
  const [first, last] = [elements[0], elements.at(-1)];
  const close = node.end - 1;
  const hasTrailingComma = last !== undefined && source.text[source.nextToken(last.end)] === ',';
  const isOnePerLine = elements.every(({ start }) => source.startsLine(start));
  const margin = source.marginAt(first?.start ?? close);
  const elementIndent = first ? margin : margin + (margin.endsWith('\t') ? '\t' : '  ');
  const padding = first?.start === node.start + 2 && source.text[close - 1] === ' ' ? ' ' : '';

  for (const { from, to, added } of gaps) {
    const [left, right] = [elements[from - 1], elements[to]];
    const span = { start: left?.end ?? node.start + 1, end: right?.start ?? close };
    const commaAfter = (at: number) => (at < added.length - 1 || right || hasTrailingComma ? ',' : '');
    const pieces = added.map((text, at) => text + commaAfter(at));
    // PyYAML rejects a comma right after the colon of an empty value.
    const leftComma = left ? `${source.text[left.end - 1] === ':' ? ' ' : ''}${commaAfter(-1)}` : '';

    const [head, ...middle] = stretches(source, span);
    const tail = middle.pop();
    const closesUp = !right && tail?.lostCode && source.commentsIn(span.start, span.end).length === 0;
    if (!head || !tail || (closesUp && (!isOnePerLine || added.length === 0))) {
      const opening = left ? leftComma : padding;
      const inner = pieces.map((piece, at) => (left || at > 0 ? ` ${piece}` : piece)).join('');
      const hasContent = left !== undefined || added.length > 0;
      const closing = right ? (hasContent ? ' ' : '') : padding;
      const indent = !left && tail && hasContent ? source.lineBreak(span.start) + tail.indent : '';
      source.replace(span.start, span.end, hasContent || right ? (indent || opening) + inner + closing : '');
      continue;
    }

    const inline = isOnePerLine ? '' : pieces.join(' ');
    // A comment on the line of the opening bracket is about the elements there, once all of them are gone.
    const isOrphaned = !left && head.lostCode !== '' && head.comment !== '';
    const headComment = isOrphaned ? ` ${noteOfRemoval(head.lostCode, head.comment)}` : head.comment;
    const lines = [
      leftComma + (left && inline ? ` ${inline}` : inline) + headComment,
      ...middle.flatMap((line, at) => leftOf(line, middle[at - 1])),
      ...(isOnePerLine ? pieces.map((piece) => elementIndent + piece) : []),
      tail.indent,
    ];
    source.replace(span.start, span.end, lines.join(source.lineBreak(span.start)));
  }
}

/** What stays of a line that has no kept element: a note for a commented element, a comment line, or a blank line. */
function leftOf({ indent, comment, lostCode }: Stretch, above: Stretch | undefined): string[] {
  if (!lostCode) return [comment && indent + comment.trimStart()];
  const hasCommentAbove = above?.comment && !above.lostCode && !above.comment.startsWith(REMOVED_MARK);
  return comment || hasCommentAbove ? [indent + noteOfRemoval(lostCode, comment)] : [];
}

function stretches(source: Splicer, span: Span): Stretch[] {
  const found: Stretch[] = [];
  if (!source.slice(span).includes('\n')) return found;
  for (let start = span.start; start <= span.end; start = source.nextLine(start)) {
    const end = Math.min(source.lineEnd(start), span.end);
    const [comment] = source.commentsIn(start, end);
    const codeEnd = comment ? Math.max(source.trimBack(comment.start), start) : end;
    const code = source.text.slice(start, codeEnd);
    found.push({
      indent: source.marginAt(start),
      comment: source.text.slice(codeEnd, end),
      lostCode: /[^\s,]/.test(code) ? code.trim() : '',
    });
  }
  return found;
}
