import { isList, sameValue, type Path } from '../data';
import type { ConfigDocument } from '../document';
import { isToolSetting, PATHS, startsWith, TOOL_SETTINGS } from '../paths';
import { isSecretFree } from '../secret-free';
import { childrenOf, OLD_LINE_BREAK, type Node, type Span } from './syntax';

const MASK = '•••';
/** What a character is. `BETWEEN` covers punctuation, anchors, tags and directives. */
const [BETWEEN, SHOWN, HIDDEN] = [0, 1, 2];
const SETTING_NAME = /^_?[a-z]{1,16}(?:_[a-z]{1,16}){0,4}$/;
const HOLDS_SECRETS = /key|token|secret|pass|auth|cred|env|header|user/;

/** A key can be a secret too. Outside the tool settings it is shown only where Hermes has names of its own. */
function isReadableKey(parent: Path, name: string, { kind }: Node): boolean {
  if (sameValue(parent, PATHS.servers) || (kind === 'map' && isToolSetting([...parent, name]))) return true;
  const isSection = parent.length === 1 && parent.every((key) => SETTING_NAME.test(key) && !HOLDS_SECRETS.test(key));
  const leadsToSetting = TOOL_SETTINGS.some((pattern) => startsWith(parent, pattern.slice(0, parent.length)));
  return SETTING_NAME.test(name) && (isSection || leadsToSetting);
}

const isShownWhole = (path: Path, node: Node): boolean =>
  node.kind !== 'map' && isSecretFree(path, isList(node.value) || typeof node.value === 'boolean');

/** Gives the lines of a document, and a way to mask any of them. */
export function maskableLines({ text, syntax }: ConfigDocument): { lines: string[]; masked: (at: number) => string } {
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
  for (const { start, end } of syntax.comments) {
    mark({ start, end: start + 1 }, SHOWN);
    mark({ start: start + 1, end }, HIDDEN);
  }

  const raw = text.replace(OLD_LINE_BREAK, '\n').split('\n');
  let offset = 0;
  const starts = raw.map((line) => (offset += line.length + 1) - line.length - 1);
  const lines = raw.map((line) => line.replace(/\r$/, ''));
  if (lines[0]?.startsWith('\ufeff')) [lines[0], starts[0]] = [lines[0].slice(1), 1];
  if (lines.at(-1) === '') lines.pop();
  return { lines, masked: (at) => maskLine(lines[at] ?? '', marks.subarray(starts[at])) };
}

function maskLine(line: string, marks: Uint8Array): string {
  let masked = '';
  for (let [start, end] = [0, 1]; start < line.length; start = end++) {
    while (end < line.length && marks[end] === marks[start]) end++;
    const piece = line.slice(start, end);
    if (marks[start] === SHOWN) masked += piece;
    else if (marks[start] === BETWEEN) masked += piece.replace(/[^\s\-:,?.[\]{}]\S*/g, MASK);
    else masked += piece.replace(/\S.*/s, MASK);
  }
  return masked;
}
