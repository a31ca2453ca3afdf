import type { ServerMode, ServerModes } from '../contract/servers';
import type { Draft } from '../contract/intents';
import { getIn, isMapping, sameValue } from '../config/data';
import { PATHS } from '../config/paths';
import { excluding, includeOnly, patternsFor, setting } from '../plan/server-filters';
import { isManaged, type ServerEdit } from '../plan/write';
import { isReadOnly } from '../resolve/claims';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { utilitySwitch, type RunningServer } from '../resolve/server-tools';
import { membership, NONE } from '../resolve/tool-set';

/** A server's three modes (Read and write, Ask before writes, Read-only), as edits of its entry. */

const MODE_KEYS = [['trust'], ['tools', 'include'], ['tools', 'exclude']];
const UTILITIES = ['resources', 'prompts'];

/** Whether it is unknown which of a server's tools only read. */
export function lacksClaims(row: Row): boolean {
  const listed = row.tools.filter(({ utility, knownAs }) => !utility && knownAs === 'listed');
  return row.standIn !== NONE || (listed.length > 0 && listed.every(({ readOnly }) => readOnly === undefined));
}

/**
 * Names the reading tools that are on. If the saved file is read-only too, only its own tools come back. A name that
 * several of the server's tools share in Hermes is left out, since only one of them may pass.
 */
function keepingReaders(row: Row, server: RunningServer, saved: ResolvedConfig): ServerEdit[] {
  const was = saved.registry.servers.get(server.name);
  const passes = membership(was && isReadOnly(saved, was) ? was.passing & server.passing : server.passing);
  const readers = row.tools.filter(
    ({ position, readOnly, utility, twins }) => passes(position) && readOnly && !utility && twins.length === 0,
  );
  return includeOnly(server, patternsFor(readers));
}

/** Lifts Read-only. What `exclude` bans stays off, and an `include` that only the draft replaced comes back. */
function lettingWritersIn(server: RunningServer, saved: ResolvedConfig): ServerEdit[] {
  const was = saved.registry.servers.get(server.name);
  const bans = server.exclude.filter((ban) => ban !== '*');
  if (!was || isReadOnly(saved, was)) return [setting('include'), ...excluding(server, bans)];
  const newBans = bans.filter((ban) => !was.exclude.includes(ban));
  const include = was.include?.filter((name) => !newBans.includes(name));
  return [setting('include', include), ...excluding(server, bans)];
}

export function modesOf(
  saved: ResolvedConfig,
  config: ResolvedConfig,
  server: RunningServer,
  row: Row,
): ServerModes | undefined {
  const entry = [...PATHS.servers, server.name];
  if (!isMapping(getIn(config.state.data, entry)) || MODE_KEYS.some((key) => isManaged(config, [...entry, ...key])))
    return undefined;

  // Nothing is planned here: a page asks for the modes of every server at each click.
  const draftOf = (wanted: readonly ServerEdit[]): Draft => {
    const edits = wanted
      .map(({ path, value }) => ({ path: [...entry, ...path], value: typeof value === 'object' ? [...value] : value }))
      .filter(({ path, value }) => !sameValue(getIn(config.state.data, path), value));
    return edits.length > 0 ? [{ kind: 'edit', edits }] : [];
  };
  const readsOnly = isReadOnly(config, server);
  const current: ServerMode = readsOnly ? 'read-only' : server.asks ? 'ask' : 'all';
  const opening = (asks: boolean): Draft =>
    draftOf([
      ...(readsOnly ? lettingWritersIn(server, saved) : []),
      ...(server.asks === asks ? [] : [{ path: ['trust'], value: asks ? 'untrusted' : undefined }]),
    ]);

  const switches = row.standIn === NONE ? row.tools.filter(({ utility }) => utility).map(utilitySwitch) : UTILITIES;
  return {
    current,
    to: {
      all: opening(false),
      ask: opening(true),
      'read-only': readsOnly || lacksClaims(row) ? [] : draftOf(keepingReaders(row, server, saved)),
    },
    none: draftOf([...includeOnly(server, []), ...[...new Set(switches)].map((key) => setting(key, false))]),
  };
}
