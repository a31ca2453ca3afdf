import { hasRule } from '../catalog/catalog';
import { NO_MCP, serverToolset } from '../catalog/names';
import type { ResolvedConfig } from '../resolve/installation';
import { isCatalogName } from '../resolve/registry';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { bundledIn } from './list-repair';

/** How a list names an MCP server: by its bare name, or as `mcp-<server>` if the bare name means something else. */
export function ownName({ catalog, inventory }: ResolvedConfig, server: string): string {
  const isShadowed = isCatalogName(catalog, server) || inventory.rows.has(server) || server === NO_MCP;
  return isShadowed ? serverToolset(server) : server;
}

/**
 * The two ways in which a list can name exactly the wanted MCP servers: by their bare names, or
 * with `no_mcp` and `mcp-<server>`, which also works for a server that is named like a toolset.
 */
export function serverForms(config: ResolvedConfig, list: readonly string[], wanted: ToolSet): (readonly string[])[] {
  const servers = [...config.registry.servers.values()].filter(({ registered }) => registered !== NONE);
  const ours = new Set(servers.flatMap(({ name }) => [ownName(config, name), serverToolset(name)]));
  const rest = list.filter((name) => !ours.has(name) && name !== NO_MCP);
  const unbundled = wanted & ~bundledIn(config, rest);
  const kept = servers.filter(({ registered }) => overlaps(registered, unbundled)).map(({ name }) => name);

  // In releases where `mcp-<server>` alone keeps the other servers out, `no_mcp` would remove that server too.
  const narrows = kept.length > 0 && hasRule(config.catalog, 'anyServerNameNarrows');
  const prefixed = [...rest, ...kept.map(serverToolset), ...(narrows ? [] : [NO_MCP])];
  const bare = [...rest, ...kept.map((name) => ownName(config, name))];
  return kept.some((name) => ownName(config, name) === name) ? [bare, prefixed] : [prefixed];
}
