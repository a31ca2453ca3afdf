import { app } from 'electron';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Catalog } from '../../shared/catalog/catalog';
import type { Outcome } from '../../shared/host/host';
import { createBoard } from '../../shared/board';
import type { BackendEvent } from '../../shared/contract/backend';
import type { Draft } from '../../shared/contract/intents';
import { createLocalHost } from '../host/local-host';
import type { Location } from '../host/locate';

/** Setting up the watcher would hold up the first matrix, so it starts this long after a config is opened. */
const WATCH_AFTER_MS = 500;

export interface WorkspaceOptions {
  readonly catalog?: Catalog;
  readonly noAsk?: boolean;
  readonly send: (event: BackendEvent) => void;
}

/** One open config, with its board, its watcher and the draft that is bound to it. */
export function openWorkspace(location: Location, draft: Draft, { catalog, noAsk, send }: WorkspaceOptions) {
  const host = createLocalHost(location, { pluginSource: join(app.getAppPath(), 'hermes-plugin'), noAsk });
  const onChange = () => send({ kind: 'changed' });
  // Once the watcher runs, the page reads the home again, since it may have changed before the watcher started.
  const watching = sleep(WATCH_AFTER_MS)
    .then(async () => (await import('../host/home/watch')).watchHome(location, onChange))
    .finally(onChange);
  return {
    location,
    board: createBoard(host, { catalog }),
    draft,

    async createConfig(): Promise<Outcome> {
      const file = await host.readConfig();
      if (file.kind === 'failed') return file;
      const written = file.exists ? undefined : await host.writeConfig('', file.revision);
      onChange();
      // If another program created the file meanwhile, that counts as done too.
      return written?.kind === 'failed' ? written : { kind: 'done' };
    },

    close: () => void watching.then((stop) => stop()),
  };
}
