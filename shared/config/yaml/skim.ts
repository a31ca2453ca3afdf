import { QUOTED } from './quick-scalars';
import type { Place, Run } from './runs';
import { endOfMatch } from './syntax';
import { Tally, type Sharing } from './tally';

const sticky = (pattern: string) => new RegExp(pattern, 'my');

/** White space, a comment, a directive or the start marker. */
const GAP = /\s+|#.*|^%.*|^---(?!\S)/my;
const LABEL = String.raw`&[\w-]+|!(?:<[^\s<>]*>)?[^\s,]*`;
const KEY = String.raw`(?:(?:${LABEL})[ \t]+){0,2}(?:(?:${QUOTED.source})[ \t]*|[^"'[{|>&!\s](?:(?![ \t]#).){0,1024}?)?`;
const BLOCK_ITEM = sticky(String.raw`(?:[-?:]|${KEY}:)(?!\S)`);
const TOKEN = sticky(String.raw`[[{]|\*[\w-]+|${LABEL}|${QUOTED.source}`);
const FLOW_TOKEN = sticky(String.raw`${TOKEN.source}|[,:?\]}]|(?:[^\s:,[\]{}]+|:(?=[^\s,[\]{}])|\s+(?=[^\s#:,]))+`);
const LINE_START = /\n[ \r\n]*/g;
const MERGE_KEY = /^<<\s*:?$/;

/**
 * Goes through a text by its indentation and brackets alone, and throws if it is past a limit. That spares the library
 * seconds of work on a file that would be refused. It judges nothing else, and `TreeBuilder` counts again.
 * Wherever an item starts, `runAt` may give it and those after it, already read.
 */
export function skim(text: string, runAt: (place: Place) => Run | undefined): Tally {
  const tally = new Tally();
  /** The column of each open block collection. A list may stand at its key's column, so it counts half a one more. */
  const columns: number[] = [];
  /** A colon stands for the mapping in `[a: b]`. */
  const brackets: string[] = [];
  /** What the labels and the key just read say of a collection that starts now. */
  let next: Sharing = {};
  let previous = '';

  function leaveBlocks(column: number): void {
    for (; (columns.at(-1) ?? -1) > column; columns.pop()) tally.leave();
  }

  function leaveBracket(): void {
    brackets.pop();
    tally.leave();
  }

  /** Where the run at this item ends, or `at` if there is none. */
  function takeRun(at: number, isList: boolean): number {
    const indent = Math.floor(columns.at(-1) ?? -1);
    const run = runAt({ at, kind: isList ? 'list' : 'map', flow: brackets.length > 0, indent });
    if (run) tally.addWritten(run.items);
    return run?.end ?? at;
  }

  /** Gives the offset to go on from. */
  function blockItem(token: string, at: number): number {
    const column = at - text.lastIndexOf('\n', at) - (token === '-' ? 0.5 : 1);
    leaveBlocks(column);
    if (columns.at(-1) !== column) {
      columns.push(column);
      tally.enter(at, next);
    }
    const end = takeRun(at, token === '-');
    if (end > at) return end;
    // A lone colon goes on with the item that a question mark began.
    if (token !== ':') tally.addItems(1);
    if (token.startsWith('*')) tally.addAlias(token.slice(1, -1).trimEnd(), at);
    next = { isMerged: MERGE_KEY.test(token) };
    return at + token.length;
  }

  const startsFlowItem = () => previous === ',' || previous === '[' || previous === '{';

  function otherToken(token: string, at: number): void {
    const endsItem = token === ',' || token === ']' || token === '}';
    if (!endsItem && startsFlowItem()) tally.addItems(1);
    previous = token;
    if (endsItem && brackets.at(-1) === ':') leaveBracket();
    if (token === ']' || token === '}') leaveBracket();
    if (token === '[' || token === '{') {
      brackets.push(token);
      tally.enter(at, next);
    } else if ((token === ':' || token === '?') && brackets.at(-1) === '[') {
      brackets.push(':');
      tally.enter(at);
      tally.addItems(1);
    } else if (token.startsWith('*')) tally.addAlias(token.slice(1), at);

    if (token.startsWith('&')) next = { ...next, anchor: token.slice(1) };
    else if (token !== ':' && !token.startsWith('!')) next = { isMerged: MERGE_KEY.test(token) };
  }

  for (let at = 0, end = 0; at < text.length; at = end) {
    const inFlow = brackets.length > 0;
    if ((end = endOfMatch(GAP, text, at)) > at) continue;
    if (inFlow && startsFlowItem() && (end = takeRun(at, brackets.at(-1) === '[')) > at) continue;
    if (!inFlow && (end = endOfMatch(BLOCK_ITEM, text, at)) > at) end = blockItem(text.slice(at, end), at);
    else if ((end = endOfMatch(inFlow ? FLOW_TOKEN : TOKEN, text, at)) > at) otherToken(text.slice(at, end), at);
    else end = endOfText(text, at, columns.at(-1) ?? 0);
  }
  leaveBlocks(-1);
  return tally;
}

/** Text without quotes takes all the lines that are deeper than its collection. */
function endOfText(text: string, from: number, column: number): number {
  LINE_START.lastIndex = from;
  while (LINE_START.test(text)) {
    const at = LINE_START.lastIndex;
    if (at - text.lastIndexOf('\n', at - 1) - 1 <= column) return at;
  }
  return text.length;
}
