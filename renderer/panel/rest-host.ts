import type { Failure, Host, Place } from '../../shared/board/host';
import { say } from '../../shared/messages';

/** Calls a route of hermes-plugin/dashboard. An HTTP error arrives as an Error whose text holds the status. */
export type Rest = <Answer>(
  path: string,
  options?: { method?: string; body?: unknown; timeoutMs?: number },
) => Promise<Answer>;

/** One config on one machine: the answer of `/place`. */
export interface Site {
  readonly place: Place;
  readonly machine: string;
}

/** Longer than a save waits for the lock. */
const TIMEOUT_MS = 30_000;

/** Every request names its site, and the router refuses one that reaches another. */
export function createRestHost(rest: Rest, { place, machine }: Site): Host {
  function call<Answer>(method: string, route: string, parameters: Record<string, string> = {}, body?: object) {
    const query = new URLSearchParams({ ...parameters, expectedPath: place.configPath, expectedMachine: machine });
    return rest<Answer>(`${route}?${query}`, { method, body, timeoutMs: TIMEOUT_MS });
  }
  const notFromHere = async (): Promise<Failure> => ({
    kind: 'failed',
    message: say('panel.plugin-elsewhere', { profile: place.profile ?? 'default' }),
  });

  return {
    place,
    store: {
      read: async (name) => (await call<{ text?: string }>('GET', '/store/file', { name })).text,
      list: (folder) => call('GET', '/store/names', { folder }),
      write: (name, text) => call('PUT', '/store/file', { name }, { text }),
      remove: (name) => call('DELETE', '/store/file', { name }),
    },
    readConfig: () => call('GET', '/config'),
    writeConfig: (text, baseRevision) => call('PUT', '/config', {}, { text, baseRevision }),
    readHome: () => call('GET', '/home'),
    readSurroundings: (query) => call('POST', '/surroundings', {}, query),
    probe: (probe) => call('POST', '/probe', {}, probe),
    installPlugin: notFromHere,
    removePlugin: notFromHere,
  };
}
