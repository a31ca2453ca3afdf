import type { ServerMode, ServerModes } from '../contract/servers';
import type { Draft } from '../contract/intents';
import { getIn, isMapping, sameValue } from '../config/data';
import { PATHS } from '../config/paths';
import { say } from '../messages';
import { includeOnly, patternsFor, setting } from '../plan/server-filters';
import { isManaged, type ServerEdit } from '../plan/write';
import { isReadOnly } from '../resolve/claims';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { utilitySwitch, type RunningServer } from '../resolve/server-tools';
import { membership, NONE } from '../resolve/tool-set';

/** All, Ask before writes and Read-only, as edits of a server's entry. */

const MODE_KEYS = [['trust'], ['tools', 'include'], ['tools', 'exclude']];
const UTILITIES = ['resources', 'prompts'];

function ownTools(row: Row, server: RunningServer) {
  const passes = membership(server.passing);
  const own = row.tools.filter(({ utility, evidence }) => !utility && evidence !== 'standIn');
  return { on: own.filter(({ position }) => passes(position)), off: own.filter(({ position }) => !passes(position)) };
}

/** A tool that is off stays off. A name with twins is left out, since only one of them may pass. */
function keepingReaders(row: Row, server: RunningServer): ServerEdit[] {
  const readers = ownTools(row, server).on.filter(({ readOnly, twins }) => readOnly && twins.length === 0);
  return [...includeOnly(patternsFor(readers)), ...(readers.length > 0 ? [setting('exclude')] : [])];
}

/** Back to the saved filters if the draft made it read-only. Otherwise only the readers that are off stay so. */
function lettingWritersIn(row: Row, server: RunningServer, saved: ResolvedConfig): ServerEdit[] {
  const was = saved.registry.servers.get(server.name);
  if (was && !isReadOnly(saved, was)) {
    const kept = (key: string) => getIn(saved.state.data, [...PATHS.servers, was.name, 'tools', key]) !== undefined;
    return [setting('include', was.include), setting('exclude', kept('exclude') ? was.exclude : undefined)];
  }
  const { on, off } = ownTools(row, server);
  const left = on.length > 0 ? patternsFor(off.filter(({ readOnly }) => readOnly)) : [];
  return [setting('include'), setting('exclude', left.length > 0 ? left : undefined)];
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
      ...(readsOnly ? lettingWritersIn(row, server, saved) : []),
      ...(server.asks === asks ? [] : [{ path: ['trust'], value: asks ? 'untrusted' : undefined }]),
    ]);

  const listed = row.tools.filter(({ utility, evidence }) => !utility && evidence === 'listed');
  const lacksClaims =
    row.standIn !== NONE || (listed.length > 0 && listed.every(({ readOnly }) => readOnly === undefined));
  const switches = row.standIn === NONE ? row.tools.filter(({ utility }) => utility).map(utilitySwitch) : UTILITIES;
  return {
    current,
    to: {
      all: opening(false),
      ask: opening(true),
      'read-only': readsOnly || lacksClaims ? [] : draftOf(keepingReaders(row, server)),
    },
    whyNotReadOnly: lacksClaims && !readsOnly ? say('servers.mode.listFirst', { server: server.name }) : undefined,
    none: draftOf([...includeOnly([]), ...[...new Set(switches)].map((key) => setting(key, false))]),
  };
}
