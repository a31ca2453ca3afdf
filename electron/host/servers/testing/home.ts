import { createBoard } from '../../../../shared/board';
import { plainText } from '../../../../shared/messages/plain';
import { tempFolder, writeFiles, type Files } from '../../testing/folders';
import { openHost } from '../../testing/hosts';

/** A home whose one server is called `s`, with a board on it. */
export function homeWith(entry: object, files: Files = {}, env: NodeJS.ProcessEnv = {}) {
  const home = tempFolder(files);
  const configure = (s: object) => writeFiles(home, { 'config.yaml': `mcp_servers: ${JSON.stringify({ s })}\n` });
  configure(entry);
  const board = createBoard(openHost({ home }, { env }));

  async function list() {
    const plan = await board.planListing({ server: 's' });
    return plan.kind === 'failed' ? plan : board.listTools({ server: 's', ticket: plan.ticket });
  }
  async function view(draft = []) {
    await board.load({});
    return (await board.servers({ draft }))[0];
  }
  return {
    home,
    board,
    configure,
    list,
    view,
    labels: async () => (await view()).tools.map(({ label }) => label),
    failure: async () => plainText((await list()).message),
  };
}

export const cacheOf = (...names: string[]): Files => ({
  'cache/mcp_schema_cache.json': JSON.stringify({ s: { tools: names.map((name) => ({ name })) } }),
});
