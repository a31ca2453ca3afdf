import type { Backend, BackendEvent } from '../../shared/contract/backend';
import type { BoardApi } from '../../shared/contract/board';
import type { MatrixApi } from '../../shared/contract/matrix';
import { upgradeHistory } from '../../shared/history/upgrade';
import type { HomeFiles } from '../../shared/home/files';
import { openHome } from '../../shared/home/home';
import type { Host } from '../../shared/host/host';
import { matrixService } from '../../shared/matrix/service';
import { descriptionsService } from '../../shared/servers/descriptions';

/** The board in the host's own page. With no file watcher, the poll for capabilities also notices a changed home. */
export function createBackend(host: Host): Backend {
  const home = openHome(host, {}, upgradeHistory);
  const matrix = matrixService(home);
  const listeners = new Set<(event: BackendEvent) => void>();
  const latestReading = () => home.answer((snapshot) => snapshot);
  let loaded: HomeFiles | null = null;

  const board: MatrixApi = {
    ...matrix,
    async load(nothing) {
      const view = await matrix.load(nothing);
      loaded = await latestReading();
      return view;
    },
    async capabilities(question) {
      const views = await matrix.capabilities(question);
      if ((await latestReading()) !== loaded) for (const listener of listeners) listener({ kind: 'changed' });
      return views;
    },
  };

  return {
    // The other services would not fit in the bundle, and the panel has no page that calls them.
    board: { ...board, ...descriptionsService(home) } as BoardApi,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
