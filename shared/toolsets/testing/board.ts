import { tempFolder } from '../../../electron/host/testing/folders';
import { openHost } from '../../../electron/host/testing/hosts';
import { createBoard } from '../../board';
import { plainText } from '../../messages/plain';

export const INSTALL = { kind: 'plugin', action: 'install' };

const NOTES_SERVER = { notes: { tools: [{ name: 'find' }, { name: 'erase' }] } };

/** Asks the real board about a scratch home, in which the MCP server `notes` has been listed. */
export function boardWith(yaml, files = {}, profile?) {
  const home = tempFolder({
    'config.yaml': yaml,
    'cache/mcp_schema_cache.json': JSON.stringify(NOTES_SERVER),
    ...files,
  });
  const board = createBoard(openHost({ home, profile }));
  return (call, question = {}) => board[call]({ draft: [], ...question });
}

export const toolsIn = (list) => list.rows.flatMap(({ tools }) => tools).toSorted();
export const textOf = (notes) => notes.map(({ message }) => plainText(message)).join('\n');
