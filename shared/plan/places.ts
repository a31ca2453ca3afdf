import { NO_MCP, serverToolset } from '../catalog/names';
import { listPath } from '../config/paths';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { covers, type ToolSet } from '../resolve/tool-set';
import { namesTaking } from './blocks';
import { ownName } from './server-names';
import { differ, writeNames } from './write';

/**
 * Blocking a toolset everywhere has to rewrite some lists, yet lifting the block must give those platforms the tools
 * back. So each such list keeps the blocked row's place, with names that give nothing while the block lasts.
 */

type Rewording = (key: string, list: readonly string[]) => readonly string[];

/** Writes each saved list with other names, unless that would change the tools that it selects. */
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
    // Beside `no_mcp`, a server's bare name would stay without effect after the block, while `mcp-<server>` works
    // again.
    const silences = all.has(NO_MCP) && !old.includes(NO_MCP);
    return silences ? names.map((name) => (isOff(name) ? serverToolset(name) : name)) : names;
  });
}

function withRowName(config: ResolvedConfig, list: readonly string[], row: Row): readonly string[] {
  const names = namesTaking(config, row);
  const holdsPlace = names.length > 0 && !names.includes(row.name) && names.every((name) => list.includes(name));
  return holdsPlace ? list.map((name) => (names.includes(name) ? row.name : name)) : list;
}

/**
 * After a block is lifted, gives its rows their usual names in the lists again. Hermes' picker knows only those, and
 * its CLI warns about the others.
 */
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
