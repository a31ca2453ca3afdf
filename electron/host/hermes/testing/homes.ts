import { createBoard } from '../../../../shared/board';
import type { BoardOptions } from '../../../../shared/home/files';
import { openHome as openBoardHome } from '../../../../shared/home/home';
import { tempFolder, type Files } from '../../testing/folders';
import { openHost } from '../../testing/hosts';
import { PLUGIN_SOURCE } from '../../testing/plugin';

export function openHome(files: Files, env: NodeJS.ProcessEnv, options: BoardOptions = {}) {
  const home = tempFolder(files);
  const folder = tempFolder();
  const user = { HOME: folder, USERPROFILE: folder };
  const host = openHost({ home }, { pluginSource: PLUGIN_SOURCE, env: { ...user, ...env } });
  const board = createBoard(host, options);
  const status = async () => {
    await board.load({});
    return board.hermesStatus({});
  };
  return {
    home,
    host,
    board,
    status,
    ask: () => board.askHermes({}).then(status),
    /** As the next command would find it. */
    snapshot: () => openBoardHome(host, options).answer((snapshot) => snapshot),
  };
}
