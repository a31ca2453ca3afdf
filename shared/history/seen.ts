import type { Outcome, Store } from '../board/host';
import { isTextList, isTime, readStored, writeStored } from '../board/stored';
import { EMPTY, getIn, isMapping, mappingAt, pruneIn, setIn, type Mapping, type Path } from '../config/data';
import { PATHS } from '../config/paths';
import { editsBetween, type Edit } from '../plan/edits';

/** The tool settings as the user last saw them, and the names of the MCP servers. Nothing else of the config. */
export interface Seen {
  readonly seenAt: string;
  readonly data: Mapping;
}

/** Stands, in place of a save's id, for the settings as they were before something else changed them. */
export const LAST_SEEN = 'last-seen';

const FILE = 'seen.json';
const FORMAT = 1;

const serverPath = (name: string): Path => [...PATHS.servers, name];
const serversIn = (data: Mapping): string[] =>
  [...mappingAt(data, PATHS.servers)].flatMap(([name, entry]) => (isMapping(entry) ? name : []));

const edited = (data: Mapping, edits: readonly Edit[]): Mapping =>
  edits.reduce(
    (next, { path, value }) => (value === undefined ? pruneIn(next, path, 2) : setIn(next, path, value)),
    data,
  );

const isEdit = (edit: Partial<Edit> | null): edit is Edit =>
  isTextList(edit?.path) && ![edit.value].flat().some((item: unknown) => item instanceof Object);

export async function readSeen(store: Store): Promise<Seen | undefined> {
  const { seenAt, servers, settings } = (await readStored(store, FILE, FORMAT)) ?? {};
  if (!isTime(seenAt) || !isTextList(servers) || !Array.isArray(settings) || !settings.every(isEdit)) return undefined;
  const withServers = servers.reduce((data, name) => setIn(data, serverPath(name), EMPTY), EMPTY);
  return { seenAt, data: edited(withServers, settings) };
}

export const markSeen = (store: Store, data: Mapping, seenAt = new Date().toISOString()): Promise<Outcome> =>
  writeStored(store, FILE, FORMAT, { seenAt, servers: serversIn(data), settings: editsBetween(EMPTY, data) });

/** The edits that would put the seen settings back. A server that was added since is switched off. */
export function editsBackTo({ data }: Seen, now: Mapping): Edit[] {
  const added = serversIn(now).filter((name) => getIn(data, serverPath(name)) === undefined);
  return [
    ...editsBetween(now, data),
    ...added.map((name) => ({ path: [...serverPath(name), 'enabled'], value: false })),
  ];
}

/** What the user saves is seen. What something else changed before that still waits to be looked at. */
export async function noteOwnSave(store: Store, before: Mapping, after: Mapping): Promise<void> {
  const seen = await readSeen(store);
  const isCurrent = !seen || editsBackTo(seen, before).length === 0;
  await (isCurrent
    ? markSeen(store, after)
    : markSeen(store, edited(seen.data, editsBetween(before, after)), seen.seenAt));
}
