import type { PluginContext } from '@hermes/plugin-sdk';
import { createBoard } from '../../shared/board';
import { fingerprint } from '../../shared/config/fingerprint';
import type { Backend } from '../../shared/contract/backend';
import type { Host } from '../../shared/host/host';
import { say } from '../../shared/messages';
import { notify } from '../state/notice';

/** A save whose outcome nobody has been told. It is empty until the config is sent. */
interface Unfinished {
  readonly baseRevision?: string;
  readonly sent?: string;
}

/** A save can be cut off by a switch of profile or by closing the app. Its outcome is told when its config is next open. */
export function backendWithSaveNotes(host: Host, storage: PluginContext['storage'], id: string) {
  const key = `saving.1.${id}`;
  const unfinished = () => storage.get<Unfinished | undefined>(key, undefined);
  const board = createBoard({
    ...host,
    writeConfig(text, baseRevision) {
      storage.set(key, { baseRevision, sent: fingerprint(text) });
      return host.writeConfig(text, baseRevision);
    },
  });

  const backend: Backend = {
    board: {
      ...board,
      async save(request) {
        storage.set(key, {});
        const result = await board.save(request);
        storage.remove(key);
        return result;
      },
    },
  };

  async function tellOutcome() {
    const file = unfinished() && (await host.readConfig().catch(() => undefined));
    const save = unfinished();
    if (!save || file?.kind !== 'read') return;
    storage.remove(key);
    const isUntouched = !save.sent || save.baseRevision === file.revision;
    const outcome = save.sent === fingerprint(file.text) ? 'saved' : isUntouched ? 'unsaved' : 'unknown';
    notify({ tone: outcome === 'saved' ? 'good' : 'warning', message: say(`panel.cut-off.${outcome}`) });
  }

  return { backend, tellOutcome, isUnfinished: () => unfinished() !== undefined };
}
