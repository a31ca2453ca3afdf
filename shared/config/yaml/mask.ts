import { isList, sameValue, type Path } from '../data';
import type { ConfigDocument } from '../document';
import { isToolSetting, PATHS, startsWith, TOOL_SETTINGS } from '../paths';
import { isSecretFree } from '../secret-free';
import { REMOVED_MARK, usersPartOf } from './removed-lines';
import { childrenOf, OLD_LINE_BREAK, type Node, type Span } from './syntax';

const MASK = '•••';
/**
 * The classes of a text's characters. `BETWEEN` is what belongs to no key or value: punctuation, anchors, tags and
 * directives.
 */
const [BETWEEN, SHOWN, HIDDEN] = [0, 1, 2];
const SETTING_NAME = /^_?[a-z]{1,16}(?:_[a-z]{1,16}){0,4}$/;
const HOLDS_SECRETS = /key|token|secret|pass|auth|cred|env|header|user/;

/**
 * Whether a key may be shown. A key can itself be a secret, so outside the tool settings only those are shown that look
 * like the names of Hermes' own settings, near the top of the tree.
 */
function isReadableKey(parent: Path, name: string, { kind }: Node): boolean {
  if (sameValue(parent, PATHS.servers) || (kind === 'map' && isToolSetting([...parent, name]))) return true;
  const isSection = parent.length === 1 && parent.every((key) => SETTING_NAME.test(key) && !HOLDS_SECRETS.test(key));
  const leadsToSetting = TOOL_SETTINGS.some((pattern) => startsWith(parent, pattern.slice(0, parent.length)));
  return SETTING_NAME.test(name) && (isSection || leadsToSetting);
}

const isShownWhole = (path: Path, node: Node): boolean =>
  node.kind !== 'map' && isSecretFree(path, isList(node.value) || typeof node.value === 'boolean');

/** Says for each character of the text whether it is `BETWEEN`, `SHOWN` or `HIDDEN`. */
function marksOf({ text, syntax }: ConfigDocument): Uint8Array {
  const marks = new Uint8Array(text.length);
  const mark = ({ start, end }: Span, as: number) => marks.fill(as, start, end);

  const markAll = (node: Node, as: number): void => {
    if (node.kind === 'scalar' || node.kind === 'alias') mark(node, as);
    for (const child of childrenOf(node)) markAll(child, as);
  };
  const markUnder = (node: Node, path: Path): void => {
    if (node.kind !== 'map') return markAll(node, HIDDEN);
    for (const { name, key, node: child } of node.entries) {
      const childPath = name === undefined ? path : [...path, name];
      const isSetting = isShownWhole(childPath, child);
      const isReadable = name === undefined || isSetting || isReadableKey(path, name, child);
      mark(key, isReadable && (isSetting || child.end > key.end) ? SHOWN : HIDDEN);
      if (isSetting) mark({ start: key.end, end: child.end }, SHOWN);
      else markUnder(child, childPath);
    }
  };
  markUnder(syntax.root, []);
  for (const comment of syntax.comments) {
    const { start, end } = comment;
    const isNote = text.startsWith(REMOVED_MARK, start);
    const usersStart = isNote ? end - usersPartOf(text.slice(start, end)).length : start;
    mark(comment, HIDDEN);
    if (isNote) mark({ start, end: start + REMOVED_MARK.length }, SHOWN);
    if (usersStart < end) mark({ start: usersStart, end: usersStart + 1 }, SHOWN);
  }
  return marks;
}

/** Gives a function that finds, within one line of the document, the text that must be neither shown nor stored. */
export function privateSpanFinder(document: ConfigDocument): (line: Span) => Span[] {
  const marks = marksOf(document);
  return (line) => {
    const spans: Span[] = [];
    for (let [start, end] = [line.start, line.start + 1]; start < line.end; start = end++) {
      while (end < line.end && marks[end] === marks[start]) end++;
      if (marks[start] === SHOWN) continue;
      const pattern = marks[start] === BETWEEN ? /[^\s\-:,?.[\]{}]\S*/g : /\S(?:.*\S)?/gs;
      for (const { index, 0: found } of document.text.slice(start, end).matchAll(pattern))
        spans.push({ start: start + index, end: start + index + found.length });
    }
    return spans;
  };
}

/** Gives the lines of a document, and a way to mask any of them. */
export function maskableLines(document: ConfigDocument): { lines: string[]; masked: (at: number) => string } {
  const { text } = document;
  const raw = text.replace(OLD_LINE_BREAK, '\n').split('\n');
  let offset = 0;
  const starts = raw.map((line) => (offset += line.length + 1) - line.length - 1);
  const lines = raw.map((line) => line.replace(/\r$/, ''));
  if (lines[0]?.startsWith('\ufeff')) [lines[0], starts[0]] = [lines[0].slice(1), 1];
  if (lines.at(-1) === '') lines.pop();

  const privateSpansIn = privateSpanFinder(document);
  function masked(index: number): string {
    const start = starts[index] ?? 0;
    const end = start + (lines[index]?.length ?? 0);
    let [shown, at] = ['', start];
    for (const span of privateSpansIn({ start, end })) {
      shown += text.slice(at, span.start) + MASK;
      at = span.end;
    }
    return shown + text.slice(at, end);
  }
  return { lines, masked };
}
