/** How typed words find tools and toolsets, in the search box and in `toolboard why`. */

import type { RowView, ToolView } from './views';

/**
 * Normalises a text for searching, so that "Write file", `write-file` and `github:create_issue` all find their tool,
 * and accents need not be typed.
 */
const plain = (text: string) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/\p{M}/gu, '')
    .replace(/[\s_:-]+/g, ' ');

/** Words that people use for one thing, where Hermes' names and Toolboard's descriptions use only some of them. */
const SYNONYMS = [
  ['image', 'picture', 'photo', 'imagem', 'imagen', 'foto'],
  ['email', 'e mail', 'mail'],
];

/** Drops a plural's "s", so that "files" finds "file". */
const singular = (word: string) => word.replace(/(?<=\w{3})s$/, '');

/** Whether the text holds the pieces between a search's stars, as in `github:create_*`. */
function holdsInOrder(text: string, [first = '', ...rest]: readonly string[]): boolean {
  const at = text.indexOf(first);
  return at >= 0 && (rest.length === 0 || holdsInOrder(text.slice(at + first.length), rest));
}

export function matcherFor(search: string) {
  const wanted = plain(search).trim();
  const stem = singular(wanted);
  const spellings = (SYNONYMS.find((words) => words.includes(stem)) ?? [stem]).map((each) => each.split('*'));
  const wordStarts = wanted.split(' ').map((word) => ` ${singular(word)}`);
  const isPhrase = /\S\s+\S/.test(search);
  return {
    isEmpty: wanted === '',
    /** Whether the text holds the search as one piece. */
    spells: (text: string) => spellings.some((pieces) => holdsInOrder(plain(text), pieces)),
    /** Whether each word of a search of several words starts a word of the text, in any order. */
    means(text: () => string) {
      const words = isPhrase ? ` ${plain(text())}` : '';
      return wordStarts.every((start) => words.includes(start));
    },
  };
}

export interface RowMatch {
  /** The search is part of the toolset's name. */
  readonly byName: boolean;
  readonly byDescription: boolean;
  /** Those of its tools that the search finds. */
  readonly tools: readonly ToolView[];
}

/**
 * Gives a function that says how a search fits a row, or `undefined` if it does not. An empty search fits every name.
 */
export function rowMatcherFor(search: string, describe: (subject: RowView | ToolView) => string) {
  const { isEmpty, spells, means } = matcherFor(search);
  const isMeant = (subject: RowView | ToolView) => means(() => `${subject.name} ${describe(subject)}`);
  return (row: RowView): RowMatch | undefined => {
    const tools = isEmpty ? [] : row.tools.filter((tool) => spells(tool.name) || isMeant(tool));
    const byName = spells(row.name);
    const byDescription = !byName && (spells(describe(row)) || isMeant(row));
    return byName || byDescription || tools.length > 0 ? { byName, byDescription, tools } : undefined;
  };
}
