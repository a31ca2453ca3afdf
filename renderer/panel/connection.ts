import type { PluginContext } from '@hermes/plugin-sdk';
import { create } from 'zustand';
import { say } from '../../shared/messages';
import { createClient, type Client } from '../state/client';
import { setSaving } from '../state/draft';
import { dismissNotice, notify } from '../state/notice';
import { forgetPlace } from '../state/view';
import { backendWithSaveNotes } from './cut-off-save';
import { keepDraft } from './kept-draft';
import { outageOf, outlastOutages, SLOW_MS, type Outage } from './outage';
import { createRestHost, PROTOCOL, type Rest, type Site } from './rest-host';

interface Connection {
  /** It stays open through an outage, until requests reach another config. */
  readonly open?: {
    /** The same for the same config on the same machine. */
    readonly id: string;
    readonly client: Client;
  };
  readonly outage?: Outage;
}

export const useConnection = create<Connection>(() => ({}));

const become = (connection: Connection) => useConnection.setState(connection, true);
const report = (outage?: Outage) => useConnection.setState({ outage });
const ANOTHER_SITE = '409';

export type Connector = ReturnType<typeof createConnector>;

/** Follows the config that the host's requests reach. Each config has its own board, and its own draft. */
export function createConnector({ rest, storage }: Pick<PluginContext, 'rest' | 'storage'>) {
  let resets = 0;
  let last: { id: string; file: string; stopKeeping: () => void; isUnfinished: () => boolean } | undefined;

  function open(site: Site) {
    const file = site.place.configPath;
    const id = `${site.machine}:${file}`;
    const isOpen = () => useConnection.getState().open?.client === client;
    const toThisSite: Rest = <Answer>(...request: Parameters<Rest>) =>
      rest<Answer>(...request).catch((error: unknown) => {
        if (isOpen() && outageOf(error).status === ANOTHER_SITE) reset();
        throw error;
      });
    const host = createRestHost(outlastOutages(toThisSite, isOpen, report), site);
    const { backend, tellOutcome, isUnfinished } = backendWithSaveNotes(host, storage, id);
    const client: Client = createClient(backend);

    forgetPlace();
    dismissNotice();
    if (last?.isUnfinished() && last.id !== id)
      notify({ tone: 'warning', message: say('panel.cut-off.elsewhere', { path: last.file }) });
    last = { id, file, isUnfinished, stopKeeping: keepDraft(storage, { id, file }, client.reload) };
    become({ open: { id, client } });
    void tellOutcome();
  }

  /** Asks where requests go now, and opens that config. */
  async function check() {
    const before = resets;
    const isWanted = () => before === resets && !useConnection.getState().open;
    const timer = setTimeout(() => isWanted() && report({ kind: 'slow' }), SLOW_MS);
    try {
      const site = await rest<Site>('/place');
      if (!isWanted()) return;
      if (site.protocol === PROTOCOL) open(site);
      else report({ kind: 'mismatch' });
    } catch (error) {
      if (isWanted()) report(outageOf(error));
    } finally {
      clearTimeout(timer);
    }
  }

  /** Closes what is open. The next view on screen connects. */
  function reset() {
    resets++;
    last?.stopKeeping();
    setSaving(false);
    become({});
  }

  return { check, reset };
}
