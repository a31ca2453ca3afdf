import type { Outcome } from '../../shared/board/host';
import { createBoard } from '../../shared/board/board';
import type { BackendEvent } from '../../shared/contract/backend';
import type { Draft } from '../../shared/contract/intents';
import { createLocalHost } from '../host/local-host';
import type { Location } from '../host/locate';

export interface WorkspaceOptions {
  readonly pluginSource: string;
  readonly boardOptions: Parameters<typeof createBoard>[1];
  readonly send: (event: BackendEvent) => void;
}

export type Workspace = ReturnType<typeof openWorkspace>;

/** Setting up the watcher takes as long as reading the home, so it waits until the matrix is drawn. */
const WATCH_AFTER_MS = 600;

async function watchSoon(location: Location, onChange: () => void) {
  await new Promise((resolve) => setTimeout(resolve, WATCH_AFTER_MS));
  const stop = await (await import('../host/home/watch')).watchHome(location, onChange);
  // For what has changed meanwhile.
  onChange();
  return stop;
}

/** One open config, with its board, its watcher and the draft that is bound to it. */
export function openWorkspace(location: Location, { pluginSource, boardOptions, send }: WorkspaceOptions) {
  const host = createLocalHost(location, { pluginSource });
  const board = createBoard(host, boardOptions);
  const watching = watchSoon(location, () => send({ kind: 'changed' }));
  return {
    location,
    board,
    draft: [] as Draft,

    async createConfig(): Promise<Outcome> {
      const file = await host.readConfig();
      if (file.kind === 'failed') return file;
      const written = file.exists ? undefined : await host.writeConfig('', file.revision);
      send({ kind: 'changed' });
      // If someone else made the file meanwhile, it is there all the same.
      return written?.kind === 'failed' ? written : { kind: 'done' };
    },

    close: () => void watching.then((stop) => stop()),
  };
}
