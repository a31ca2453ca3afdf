import { NO_MCP, serverToolset } from '../catalog/names';
import { listPath } from '../config/paths';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { covers, type ToolSet } from '../resolve/tool-set';
import { namesTaking } from './blocks';
import { ownName } from './server-names';
import { differ, writeNames } from './write';

/**
 * A block has to rewrite some lists, and lifting it must give their platforms the tools back. So each
 * keeps the blocked row's place, under names that give nothing for as long as the block lasts.
 */

type Rewording = (key: string, list: readonly string[]) => readonly string[];

/** Rewords each saved list, unless that would change what it selects. */
const reworded = (start: ResolvedConfig, reword: Rewording): ResolvedConfig =>
  start.listKeys.reduce((config, key) => {
    const list = config.listOf(key);
    const words = list && reword(key, list);
    if (!words || words === list) return config;
    const next = writeNames(config, listPath(key), [...new Set(words)]);
    const isSame = (column: string): boolean => next.on(column).selected === config.on(column).selected;
    return config.readersOf(key).every(isSame) ? next : config;
  }, start);

export function keepPlaces(before: ResolvedConfig, blocked: ResolvedConfig, tools: ToolSet): ResolvedConfig {
  const rows = blocked.inventory.rowsIn(tools & blocked.disabledTools);
  const isOff = (name: string): boolean =>
    blocked.registry.servers.get(name)?.enabled === false && ownName(blocked, name) === name;
  return reworded(blocked, (key, list) => {
    if (!differ(before, blocked, listPath(key))) return list;
    const old = before.listOf(key) ?? [];
    const { selected, hidden } = before.on(key);
    const had = rows.filter(({ set }) => covers(selected & ~hidden, set & before.registry.registered));
    const all = new Set([...list, ...had.flatMap((row) => namesTaking(blocked, row))]);
    const names = [...old.filter((name) => all.has(name)), ...all];
    // `no_mcp` silences a server's bare name for good, but not its toolset's.
    const silences = all.has(NO_MCP) && !old.includes(NO_MCP);
    return silences ? names.map((name) => (isOff(name) ? serverToolset(name) : name)) : names;
  });
}

function withRowName(config: ResolvedConfig, list: readonly string[], row: Row): readonly string[] {
  const names = namesTaking(config, row);
  const holdsPlace = names.length > 0 && !names.includes(row.name) && names.every((name) => list.includes(name));
  return holdsPlace ? list.map((name) => (names.includes(name) ? row.name : name)) : list;
}

/** Gives the lifted rows their usual names again, which Hermes' picker knows and its CLI does not warn about. */
export function retakePlaces(lifted: ResolvedConfig, tools: ToolSet): ResolvedConfig {
  const { inventory } = lifted;
  const rows = inventory.rowsIn(tools);
  const toolsets = rows.filter(({ kind }) => kind !== 'mcp');
  const servers = new Set(rows.filter(({ kind }) => kind === 'mcp').map(({ name }) => name));
  const usual = (name: string): string => {
    const server = inventory.rows.get(name)?.server;
    return server === undefined ? name : ownName(lifted, server);
  };
  return reworded(
    reworded(lifted, (_, list) => toolsets.reduce((names, row) => withRowName(lifted, names, row), list)),
    (_, list) =>
      list.includes(NO_MCP) && list.some((name) => servers.has(name))
        ? list.filter((name) => name !== NO_MCP).map(usual)
        : list,
  );
}
