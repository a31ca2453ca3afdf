import { serverToolset } from '../catalog/names';
import { EMPTY, getIn, isList, isMapping, mappingAt, setIn, type Mapping, type Value } from '../config/data';
import { PATHS, PLUGIN_NAME } from '../config/paths';
import { CONTEXT_ENGINE_PATH, CRON_SCHEDULING_PATH, namesAt } from '../config/settings';
import type { McpTool } from '../host/host';
import type { HermesQuestion } from '../host/installed-hermes';
import { bundlesIn } from '../resolve/bundles';
import type { ResolvedConfig } from '../resolve/installation';
import type { Tool } from '../resolve/inventory';
import { utilitySwitch, type RunningServer } from '../resolve/server-tools';
import type { KnownNames } from '../resolve/sources';

/** The settings that the question carries as they are. None of them can hold a secret. */
const COPIED = [
  PATHS.topLevelToolsets,
  PATHS.lists,
  PATHS.knownBuiltin,
  PATHS.knownPlugin,
  PATHS.disabled,
  CONTEXT_ENGINE_PATH,
  CRON_SCHEDULING_PATH,
];

function asJson(value: Value): unknown {
  if (isMapping(value)) return Object.fromEntries([...value].map(([key, item]) => [key, asJson(item)]));
  return isList(value) ? value.map(asJson) : value;
}

/** Toolboard's plugin is left out: it adds nothing but the custom toolsets, and the question carries those itself. */
export function otherPlugins(data: Mapping): Record<'enabled' | 'disabled', string[]> {
  const others = (path: readonly string[]): string[] =>
    namesAt(data, path)
      .filter((name) => name !== PLUGIN_NAME)
      .toSorted();
  return { enabled: others(PATHS.enabledPlugins), disabled: others(PATHS.disabledPlugins) };
}

/** Tools whose names collide are left out: Hermes skips them on a live connection, but not from its cache. */
export const isComparable = ({ knownAs, twins }: Tool): boolean => knownAs === 'listed' && twins.length === 0;

function listingOf(
  { inventory }: ResolvedConfig,
  server: RunningServer,
  listed: readonly McpTool[],
): HermesQuestion['servers'] {
  const labels = new Set(listed.map(({ name }) => name));
  const row = inventory.rows.get(serverToolset(server.name));
  const known = row?.tools.filter((tool) => isComparable(tool) && labels.has(tool.label)) ?? [];
  const tools = known.flatMap(({ label, utility }) => (utility ? [] : label));
  const utilities = known
    .filter((tool) => tool.utility && server[utilitySwitch(tool)])
    .map(({ name, label }) => ({ name, label }));
  return known.length > 0 ? [{ name: server.name, tools, utilities }] : [];
}

/**
 * `listings` are the servers' own lists of tools. A tool that only a real request showed is no part of the question.
 */
export function questionOf(config: ResolvedConfig, listings: KnownNames['listings']): HermesQuestion {
  const { data, credentials } = config;
  const servers = [...config.registry.servers.values()];
  const copied = COPIED.reduce((config, path) => setIn(config, path, getIn(data, path)), EMPTY);
  // A server's entry is rebuilt without its command and address, so that it cannot be started.
  const entries = servers
    .filter(({ name }) => mappingAt(data, PATHS.servers).has(name))
    .map(({ name, enabled, include, exclude }) => [name, { enabled, tools: { include, exclude } }] as const);
  return {
    config: {
      ...Object.fromEntries([...copied].map(([key, value]) => [key, asJson(value)])),
      mcp_servers: Object.fromEntries(entries),
      plugins: otherPlugins(data),
      security: { allow_lazy_installs: false },
    },
    credentials: [...(credentials.homeAssistant ? ['HASS_TOKEN'] : []), ...(credentials.xai ? ['XAI_API_KEY'] : [])],
    customToolsets: config.pluginActive ? [...bundlesIn(data)].map(([name, members]) => ({ name, members })) : [],
    servers: servers.flatMap((server) => listingOf(config, server, listings.get(server.name) ?? [])),
  };
}
