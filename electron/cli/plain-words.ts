import type { Target } from '../../shared/contract/intents';
import { rowMatcherFor } from '../../shared/contract/search';
import type { ReadyBoard } from '../../shared/contract/views';
import { say } from '../../shared/messages';
import { sure, targetsOf, unknown, type Board } from './context';
import { text, warn, worded } from './output';

/** More answers than these would bury the one that the user wants. */
const MOST_FOUND = 5;

/** The toolsets that the words name or describe, or else the tools that they do. */
function search({ groups, platforms }: ReadyBoard, words: string): Target[] {
  const match = rowMatcherFor(words, ({ description }) => (description ? worded(description) : ''));
  const found = groups.flatMap(({ rows }) => rows).map((row) => ({ row, ...match(row) }));
  const toolsets = found.filter(({ byName, byDescription }) => byName || byDescription);
  if (toolsets.length > 0) return toolsets.map(({ row }) => ({ kind: 'toolset', name: row.name }));
  const tools = found.flatMap((each) => each.tools ?? []);
  if (tools.length === 0 && platforms.some(({ key }) => key === words))
    throw unknown(say('cli.why.is-platform', { name: words }));
  return tools.map(({ name }) => ({ kind: 'tool', name }));
}

/** What a name stands for. A name that nothing has is searched for, as in the window's search box. */
export async function targetsMeantBy(
  { board, view }: { board: Board; view: ReadyBoard },
  words: string,
  preferTool = false,
): Promise<readonly Target[]> {
  const exact = await sure(board.lookUp({ names: [words], as: preferTool ? 'tool' : 'any' }));
  const found = exact.kind === 'failed' && /^[\p{L}\p{N} -]+$/u.test(words) ? search(view, words) : [];
  // If the search finds nothing, `targetsOf` gives the exact match, or stops with the error for an unknown name.
  if (found.length === 0) return targetsOf(board, [words], preferTool);
  const values = { words, names: found.map(({ name }) => name) };
  if (found.length > MOST_FOUND) throw unknown(say('cli.why.too-many', values));
  warn(text('cli.why.found', values));
  return found;
}
