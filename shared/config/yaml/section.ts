import { lineFinder } from './syntax';

const NEXT_TOP_LEVEL_LINE = /\n[^\s#]/g;

/**
 * One top-level setting as a text of its own, on the lines that it has in the file. Nothing unless the last
 * mention of the key starts a line, since a later copy in another spelling would be the one that counts.
 */
export function sectionAlone(text: string, key: string): string | undefined {
  const start = text.lastIndexOf(key);
  if (start < 0 || (start > 0 && text[start - 1] !== '\n')) return undefined;
  NEXT_TOP_LEVEL_LINE.lastIndex = start;
  const end = (NEXT_TOP_LEVEL_LINE.exec(text)?.index ?? text.length) + 1;
  return '\n'.repeat(lineFinder(text)(start) - 1) + text.slice(start, end);
}
