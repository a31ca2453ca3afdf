import { createDesk } from '../../shared/board/desk';
import type { Host } from '../../shared/board/host';
import type { Reading } from '../../shared/board/reading';
import { matrixService } from '../../shared/board/service';
import type { Backend, BackendEvent } from '../../shared/contract/backend';
import type { BoardApi } from '../../shared/contract/board';
import type { MatrixApi } from '../../shared/contract/matrix';
import { descriptionsService } from '../../shared/servers/descriptions';

/** The board in the host's own page. With no file watcher, the poll for capabilities also notices a changed home. */
export function createBackend(host: Host): Backend {
  const desk = createDesk(host, {});
  const matrix = matrixService(desk);
  const listeners = new Set<(event: BackendEvent) => void>();
  const latestReading = () => desk.answer(({ reading }) => reading);
  let loaded: Reading | null = null;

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
    board: { ...board, ...descriptionsService(desk) } as BoardApi,
    subscribe(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}
