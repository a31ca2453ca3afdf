import * as z from 'zod/mini';
import { EMPTY, getIn, isMapping, mappingAt, pruneIn, setIn, type Mapping, type Path } from '../config/data';
import { PATHS, SERVER_TRUST, startsWith } from '../config/paths';
import { isSecretFree } from '../config/secret-free';
import { editsBetween, type Edit } from '../plan/edits';
import type { State } from '../resolve/installation';

const scalar = z.union([z.string(), z.number(), z.boolean(), z.null()]);

export const time = z.iso.datetime({ offset: true });

/** All that is ever stored of a config: its tool settings, and the names of its MCP servers. */
export const toolSettings = z.object({
  servers: z.array(z.string()),
  settings: z.array(z.object({ path: z.array(z.string()), value: z.optional(z.union([scalar, z.array(scalar)])) })),
  /** True if the plugin's files were installed in the home. */
  plugin: z.optional(z.boolean()),
  /**
   * True if the servers' `trust` was recorded. Earlier releases did not record it, so there a missing `trust` does not
   * mean that it was unset.
   */
  withTrust: z.optional(z.boolean()),
});

export type ToolSettings = z.infer<typeof toolSettings>;

export const serverPath = (name: string): Path => [...PATHS.servers, name];

export const serversIn = (data: Mapping): string[] =>
  [...mappingAt(data, PATHS.servers)].flatMap(([name, entry]) => (isMapping(entry) ? name : []));

/** Gives each of these servers an entry, if it has none. */
export const withServers = (data: Mapping, names: readonly string[]): Mapping =>
  names.reduce((next, name) => setIn(next, serverPath(name), mappingAt(next, serverPath(name))), data);

export const edited = (data: Mapping, edits: readonly Edit[]): Mapping =>
  edits.reduce(
    (next, { path, value }) => (value === undefined ? pruneIn(next, path, 2) : setIn(next, path, value)),
    data,
  );

const isKept = ({ path, value }: Edit): boolean =>
  value !== undefined && isSecretFree(path, Array.isArray(value) || typeof value === 'boolean');

const settingsIn = (data: Mapping): ToolSettings => ({
  servers: serversIn(data),
  settings: editsBetween(EMPTY, data).filter(isKept),
});

export const toolSettingsOf = ({ data, pluginInstalled }: State): ToolSettings => ({
  ...settingsIn(data),
  plugin: pluginInstalled,
  withTrust: true,
});

export const dataOf = ({ servers, settings }: ToolSettings): Mapping => edited(withServers(EMPTY, servers), settings);

/**
 * The edits that bring earlier settings back, except for those of servers that were deleted since. Settings that are
 * never stored are left alone.
 */
export function editsBackTo(then: ToolSettings, now: Mapping): Edit[] {
  const deleted = then.servers.filter((name) => !isMapping(getIn(now, serverPath(name))));
  const kept = deleted.reduce((data, name) => pruneIn(data, serverPath(name)), dataOf(then));
  const edits = editsBetween(dataOf(settingsIn(now)), kept);
  return then.withTrust ? edits : edits.filter(({ path }) => !startsWith(path, SERVER_TRUST));
}

export const hasSettingsOf = (then: ToolSettings, now: Mapping): boolean => editsBackTo(then, now).length === 0;
