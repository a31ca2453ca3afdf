import type { HomeFacts, McpTool, Outcome, Store } from '../board/host';
import { readStored, writeStored } from '../board/stored';
import { isMapping, mappingAt, type Mapping } from '../config/data';
import { MAX_MCP_TOOLS } from '../config/limits';
import { PATHS } from '../config/paths';
import { say } from '../messages';
import { isFingerprintOf } from './fingerprint';
import { launchOf } from './launch';
import { withoutSecrets } from './secrets';
import { toolsWithinLimit, usableTool, type ServerTools } from './tools';

const FILE = 'mcp-listings.json';
const FORMAT = 1;

/** A server's tools before any filter, as Toolboard listed them. */
interface Listing extends ServerTools {
  readonly fingerprint: string;
  readonly listedAt: number;
  /** The names that Hermes' cache had then and the server did not. Any other name in that cache is newer. */
  readonly gone: readonly string[];
}

export interface ServerFacts extends HomeFacts {
  readonly mcpTools: readonly (ServerTools & { readonly listedAt?: number })[];
  /** The servers whose tools are left out, because they would pass the limit. */
  readonly mcpPastLimit?: readonly string[];
}

const fieldsOf = (value: unknown): Record<string, unknown> => (typeof value === 'object' ? { ...value } : {});
const itemsOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

function storedTool(value: unknown): McpTool[] {
  const { name, description, schemaBytes, utility } = fieldsOf(value);
  const size = typeof schemaBytes === 'number' && schemaBytes >= 0 ? schemaBytes : undefined;
  return usableTool(name, description, size).map((tool) => (utility === true ? { ...tool, utility } : tool));
}

/** Those that are whole, of the servers that still have the command or address that they had. */
async function readListings(store: Store, data: Mapping): Promise<Listing[]> {
  return itemsOf((await readStored(store, FILE, FORMAT))?.listings).flatMap((value) => {
    const { server, fingerprint, listedAt, tools, gone } = fieldsOf(value);
    if (typeof server !== 'string' || typeof listedAt !== 'number' || !Array.isArray(tools)) return [];
    const launch = launchOf(data, server);
    if (!launch || !isFingerprintOf(fingerprint, launch) || Number.isNaN(new Date(listedAt).getTime())) return [];
    const whole = tools.flatMap(storedTool);
    const names = itemsOf(gone).filter((name) => typeof name === 'string');
    return whole.length === tools.length ? { server, fingerprint, listedAt, tools: whole, gone: names } : [];
  });
}

const toolsOf = ({ mcpTools }: HomeFacts, name: string): readonly McpTool[] =>
  mcpTools.find(({ server }) => server === name)?.tools ?? [];

function without(tools: readonly McpTool[], names: readonly string[]): McpTool[] {
  const unwanted = new Set(names);
  return tools.filter(({ name }) => !unwanted.has(name));
}

const namesOf = (tools: readonly McpTool[]): string[] => tools.map(({ name }) => name);

function merged(home: ServerFacts, listings: readonly Listing[], data: Mapping): ServerFacts {
  const own = listings.map(({ server, listedAt, tools, gone }) => ({
    server,
    listedAt,
    tools: [...tools, ...without(toolsOf(home, server), [...gone, ...namesOf(tools)])],
  }));
  const isListed = (name: string): boolean => own.some(({ server }) => server === name);
  const inUse = (name: string): boolean =>
    isMapping(mappingAt(data, PATHS.servers).get(name)) || home.pluginServers.includes(name);
  const cached = home.mcpTools.filter(({ server }) => inUse(server) && !isListed(server));
  const { mcpTools, mcpPastLimit } = toolsWithinLimit([...own, ...cached]);
  const stillPast = (home.mcpPastLimit ?? []).filter((name) => !isListed(name));
  return { ...home, mcpTools, mcpPastLimit: [...stillPast, ...mcpPastLimit] };
}

/**
 * The facts of a home with Toolboard's own listings among its MCP tools, and no secret in any of them. `data` includes
 * the managed overlay.
 */
export async function withOwnListings(store: Store, home: HomeFacts, data: Mapping): Promise<ServerFacts> {
  const listings = mappingAt(data, PATHS.servers).size > 0 ? await readListings(store, data) : [];
  const facts = listings.length > 0 ? merged(home, listings, data) : home;
  return { ...facts, mcpTools: withoutSecrets(facts.mcpTools)(data) };
}

/** Replaces a server's listing, and clears out those that no longer hold. `home` is as the Host read it. */
export async function keepListing(
  store: Store,
  home: HomeFacts,
  data: Mapping,
  listing: Omit<Listing, 'gone'>,
): Promise<Outcome> {
  const { server, tools } = listing;
  const others = (await readListings(store, data)).filter((other) => other.server !== server);
  const listings = [...others, { ...listing, gone: namesOf(without(toolsOf(home, server), namesOf(tools))) }];
  const crowdsOut = merged({ ...home, mcpPastLimit: [] }, listings, data).mcpPastLimit?.length;
  if (crowdsOut) return { kind: 'failed', message: say('servers.failed.tooManyTools', { most: MAX_MCP_TOOLS }) };
  return writeStored(store, FILE, FORMAT, { listings });
}
