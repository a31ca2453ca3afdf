import { gateRecords, type FoundGateFile } from '../../shared/host/gate-files';
import { homeFacts, type FoundHome } from '../../shared/host/home-facts';
import type { ConfigFile, Host, Outcome, Place, WriteOutcome } from '../../shared/host/host';
import { withLogins, type FoundSurroundings } from '../../shared/host/logins';
import { descriptionsIn } from '../../shared/host/server-tools';
import type { UsageFile } from '../../shared/host/usage';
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
  /** The first release does not say. */
  readonly protocol?: number;
}

/** Hermes reloads an updated panel at once, but keeps the old routes until it restarts. */
export const PROTOCOL = 2;

/** Longer than a save waits for the lock. */
const TIMEOUT_MS = 30_000;
/** Enough for many gigabytes of history. */
const COUNTING_MS = 300_000;

const NO_ANSWER = say('panel.cause.failing');

/** Every request names its site, and the router refuses one that reaches another. `other` is a profile that is only read. */
export function createRestHost(rest: Rest, site: Site, other?: Place): Host {
  const place = other ?? site.place;
  const named = {
    expectedPath: site.place.configPath,
    expectedMachine: site.machine,
    ...(other && { of: other.profile }),
  };
  function call<Answer>(method: string, route: string, parameters: Record<string, string> = {}, body?: object) {
    const query = new URLSearchParams({ ...parameters, ...named });
    return rest<Answer>(`${route}?${query}`, { method, body, timeoutMs: TIMEOUT_MS });
  }
  const readConfig = () => call<ConfigFile>('GET', '/config');

  /** Sends a write that is safe to repeat, and again once the backend is back if its answer is lost. */
  async function write<Answer>(...request: Parameters<typeof call>) {
    const send = () => call<Answer>(...request).catch(() => undefined);
    const first = await send();
    return first ? { answer: first } : { answer: await readConfig().then(send), wasLost: true };
  }

  /** A lost write may have landed, or be about to. Of two from one revision only one can, and then the file tells. */
  async function writeConfig(text: string, baseRevision: string): Promise<WriteOutcome> {
    const { answer, wasLost } = await write<WriteOutcome>('PUT', '/config', {}, { text, baseRevision });
    if (answer && !wasLost) return answer;
    const file = await readConfig();
    if (file.kind === 'read' && file.text === text) return { kind: 'done' };
    if (file.kind === 'read' && file.revision !== baseRevision) return { kind: 'changed-on-disk' };
    return answer ?? { kind: 'failed', message: say('host.notSaved', { path: place.configPath, cause: NO_ANSWER }) };
  }

  return {
    place: { ...place, remote: true },
    store: {
      read: async (name) => (await call<{ text?: string }>('GET', '/store/file', { name })).text,
      list: (folder) => call('GET', '/store/names', { folder }),
      write: async (name, text) =>
        (await write<Outcome>('PUT', '/store/file', { name }, { text })).answer ?? {
          kind: 'failed',
          message: NO_ANSWER,
        },
      async remove(name) {
        await write('DELETE', '/store/file', { name });
      },
    },
    readConfig,
    writeConfig,
    readHome: async () => homeFacts(await call<FoundHome>('GET', '/home'), place),
    readDescriptions: (server) => call('GET', '/descriptions', { server }).then(descriptionsIn),
    readSurroundings: (query) => call<FoundSurroundings>('POST', '/surroundings', {}, query).then(withLogins),
    readGateRecords: () => call<FoundGateFile[]>('GET', '/gates').then(gateRecords),
    profiles: async () => (await call<Place[]>('GET', '/profiles')).map((each) => createRestHost(rest, site, each)),
    readUsage: (question) =>
      rest<UsageFile[]>(`/usage?${new URLSearchParams(named)}`, {
        method: 'POST',
        body: question,
        timeoutMs: COUNTING_MS,
      }).catch(() => ({ kind: 'failed', message: say('usage.failed.backend') })),
    probe: (probe) => call('POST', '/probe', {}, probe),
  };
}
