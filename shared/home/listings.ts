import * as z from 'zod/mini';
import { isMapping, mappingAt, type Mapping } from '../config/data';
import { launchOf } from '../config/launch/launch';
import { MAX_MCP_TOOLS } from '../config/maximums';
import { PATHS } from '../config/paths';
import type { HomeFacts, Host, McpTool, Outcome, Store } from '../host/host';
import { LATEST_TIME, listOf } from '../host/lenient';
import { storedTool, toolsWithinLimit, type ServerTools } from '../host/server-tools';
import { readStored, writeStored } from '../host/stored';
import { say } from '../messages';
import { readFilterMemory, withHiddenTools, type FilterMemory } from './filter-memory';

const FILE = 'mcp-listings.json';
const FORMAT = 1;

/** A server's tools before any filter, as Toolboard listed them. */
const listingSchema = z.object({
  server: z.string(),
  /** A keyed hash of how the server started then. */
  seal: z.optional(z.string()),
  listedAt: z.number().check(z.gte(0), z.lte(LATEST_TIME)),
  tools: z.readonly(z.array(storedTool)),
  /**
   * The tools that Hermes' cache had at the time of the listing and the server no longer did. Any other tool in that
   * cache is newer than the listing.
   */
  gone: z._default(z.array(z.string()), []),
  /**
   * The tools that claimed to read while Hermes' cache said that they write. Any other such word in that cache is
   * newer.
   */
  disputed: z.optional(z.array(z.string())),
});
type Listing = z.output<typeof listingSchema>;

export interface ServerFacts extends HomeFacts {
  readonly mcpTools: readonly (ServerTools & { readonly listedAt?: number; readonly outOfDate?: boolean })[];
  /** The servers whose tools are left out, because they would pass the limit. */
  readonly mcpPastLimit?: readonly string[];
  readonly filterMemory?: readonly FilterMemory[];
}

/** The stored listings that are undamaged, without any field that the schema lacks. */
const storedListings = async (store: Store): Promise<Listing[]> =>
  (await readStored(store, FILE, FORMAT, z.object({ listings: listOf(listingSchema) })))?.listings ?? [];

/**
 * An earlier release stored the servers' descriptions, which may hold secrets. Removes them, and tells whether the file
 * is now free of them.
 */
export async function dropStoredDescriptions(store: Store): Promise<boolean> {
  if (!(await store.read(FILE))?.includes('"description":')) return true;
  return (await writeStored(store, FILE, FORMAT, { listings: await storedListings(store) })).kind === 'done';
}

/** The stored listings of the servers that still have a command or an address. */
const readListings = async (store: Store, data: Mapping): Promise<Listing[]> =>
  (await storedListings(store)).filter(({ server }) => launchOf(data, server));

type Staleness = readonly boolean[];

/** Tells for each listing whether its server starts differently now. */
async function stalenessOf({ servers, place }: Host, listings: readonly Listing[], data: Mapping): Promise<Staleness> {
  const launches = listings.flatMap(({ server }) => launchOf(data, server, place.profile) ?? []);
  const seals = await servers.seals(launches);
  return listings.map(({ seal }, at) => !seal || seal !== seals[at]);
}

const toolsOf = ({ mcpTools }: HomeFacts, name: string): readonly McpTool[] =>
  mcpTools.find(({ server }) => server === name)?.tools ?? [];

function without(tools: readonly McpTool[], names: readonly string[]): McpTool[] {
  const unwanted = new Set(names);
  return tools.filter(({ name }) => !unwanted.has(name));
}

const namesOf = (tools: readonly McpTool[]): string[] => tools.map(({ name }) => name);

const writersIn = (tools: readonly McpTool[]): McpTool[] => tools.filter(({ readOnly }) => readOnly === false);

/**
 * Adds to a listing what Hermes has learnt since: new tools, and tools that now claim to write. If the listing is out
 * of date, every claim in Hermes' cache wins.
 */
function withCached({ tools, gone, disputed = [] }: Listing, cached: readonly McpTool[], outOfDate = false): McpTool[] {
  const newer = outOfDate ? cached : without(writersIn(cached), disputed);
  const claims = new Map(newer.map(({ name, readOnly }) => [name, readOnly]));
  return [
    ...tools.map((tool) => ({ ...tool, readOnly: claims.get(tool.name) ?? tool.readOnly })),
    ...without(cached, [...(outOfDate ? [] : gone), ...namesOf(tools)]),
  ];
}

function merged(home: ServerFacts, listings: readonly Listing[], data: Mapping, stale: Staleness = []): ServerFacts {
  const own = listings.map((listing, at) => {
    const { server, listedAt } = listing;
    const outOfDate = stale[at];
    return { server, listedAt, outOfDate, tools: withCached(listing, toolsOf(home, server), outOfDate) };
  });
  const isListed = (name: string): boolean => own.some(({ server }) => server === name);
  const inUse = (name: string): boolean =>
    isMapping(mappingAt(data, PATHS.servers).get(name)) || home.pluginServers.includes(name);
  const cached = home.mcpTools
    .filter(({ server }) => inUse(server) && !isListed(server))
    .flatMap((entry) => withHiddenTools(entry, home.filterMemory ?? []) ?? []);
  const { mcpTools, mcpPastLimit } = toolsWithinLimit([...own, ...cached]);
  const stillPast = (home.mcpPastLimit ?? []).filter((name) => !isListed(name));
  return { ...home, mcpTools, mcpPastLimit: [...stillPast, ...mcpPastLimit] };
}

/** The facts of a home with Toolboard's own listings among its MCP tools. `data` includes the managed overlay. */
export async function withOwnListings(host: Host, home: HomeFacts, data: Mapping): Promise<ServerFacts> {
  if (mappingAt(data, PATHS.servers).size === 0) return home;
  const [listings, filterMemory] = await Promise.all([readListings(host.store, data), readFilterMemory(host.store)]);
  if (listings.length === 0 && filterMemory.length === 0) return home;
  const stale = listings.length > 0 ? await stalenessOf(host, listings, data) : [];
  return merged({ ...home, filterMemory }, listings, data, stale);
}

/** Replaces a server's listing, and clears out those of servers that are gone. `home` is as the Host read it. */
export async function keepListing(
  store: Store,
  home: HomeFacts,
  data: Mapping,
  listing: Omit<Listing, 'gone' | 'disputed'>,
): Promise<Outcome> {
  const { server, tools } = listing;
  const others = (await readListings(store, data)).filter((other) => other.server !== server);
  const cached = toolsOf(home, server);
  const gone = namesOf(without(cached, namesOf(tools)));
  const disputed = namesOf(without(writersIn(cached), namesOf(writersIn(tools))));
  const listings = [...others, { ...listing, gone, disputed }];
  const crowdsOut = merged({ ...home, mcpPastLimit: [] }, listings, data).mcpPastLimit?.length;
  if (crowdsOut) return { kind: 'failed', message: say('servers.failed.tooManyTools', { most: MAX_MCP_TOOLS }) };
  return writeStored(store, FILE, FORMAT, { listings });
}
