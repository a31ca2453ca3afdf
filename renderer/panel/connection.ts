import type { PluginContext } from '@hermes/plugin-sdk';
import { create } from 'zustand';
import type { Draft } from '../../shared/contract/intents';
import { createClient, type Client } from '../state/client';
import { bindDraft } from '../state/draft';
import { dismissNotice } from '../state/notice';
import { forgetPlace } from '../state/view';
import { createBackend } from './backend';
import { createRestHost, type Rest, type Site } from './rest-host';

export interface Open {
  readonly kind: 'open';
  /** The same for the same config on the same machine. */
  readonly id: string;
  readonly client: Client;
  readonly keepDraft: (draft: Draft) => void;
}

export interface Closed {
  /** `absent`: the backend answers, but does not have the plugin's routes. */
  readonly kind: 'absent' | 'unreachable';
  readonly status?: string;
}

export type Connection = Open | { readonly kind: 'connecting' } | Closed;

export const useConnection = create<Connection>(() => ({ kind: 'connecting' }));

const become = (connection: Connection) => useConnection.setState(connection, true);
/** Nothing else of an error is shown: its text may repeat the request, and so a whole config. */
const statusOf = (error: unknown) => /Error: (\d{3}):/.exec(String(error))?.[1];
const ANOTHER_SITE = '409';

export type Connector = ReturnType<typeof createConnector>;

/** Follows the config that the host's requests reach. Each config has its own board, and its own draft. */
export function createConnector({ rest, storage }: Pick<PluginContext, 'rest' | 'storage'>) {
  let attempts = 0;

  function open(site: Site, id: string) {
    const isOpen = () => useConnection.getState() === connection;
    // An answer that comes after a switch must not touch the next config's draft.
    const guarded: Rest = async <Answer>(...request: Parameters<Rest>) => {
      try {
        const answer = isOpen() ? await rest<Answer>(...request) : undefined;
        if (answer === undefined || !isOpen()) throw new Error('This config is no longer open');
        return answer;
      } catch (error) {
        if (isOpen() && statusOf(error) === ANOTHER_SITE) reset();
        else if (isOpen()) fail(error);
        throw error;
      }
    };
    // In the host's storage, because Hermes loads the plugin anew for each profile. The number is the intents' format.
    const key = `draft.1.${id}`;
    const connection: Open = {
      kind: 'open',
      id,
      client: createClient(createBackend(createRestHost(guarded, site))),
      keepDraft(draft) {
        if (!isOpen()) return;
        if (draft.length > 0) storage.set(key, draft);
        else storage.remove(key);
      },
    };
    become({ kind: 'connecting' });
    forgetPlace();
    dismissNotice();
    bindDraft(site.place.configPath, storage.get<Draft>(key, []));
    become(connection);
  }

  function fail(error: unknown) {
    const status = statusOf(error);
    // A backend with a web dashboard answers an unknown route with its page.
    const isAbsent = status === '404' || String(error).includes('got HTML');
    become({ kind: isAbsent ? 'absent' : 'unreachable', status });
  }

  /** Asks where requests go now. What is open stays open if that has not changed. */
  async function check() {
    const attempt = ++attempts;
    try {
      const site = await rest<Site>('/place');
      const id = `${site.machine}:${site.place.configPath}`;
      const current = useConnection.getState();
      if (attempt === attempts && (current.kind !== 'open' || current.id !== id)) open(site, id);
    } catch (error) {
      if (attempt === attempts) fail(error);
    }
  }

  /** Closes what is open. The next view on screen connects. */
  function reset() {
    attempts++;
    become({ kind: 'connecting' });
  }

  return { check, reset };
}
