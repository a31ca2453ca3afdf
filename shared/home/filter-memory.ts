// Hermes' cache holds only the tools that passed a server's filters at its last start. After Read-only and a restart,
// it would seem that the server has nothing that writes. So a save remembers here what the filters are about to hide.
import * as z from 'zod/mini';
import { serverToolset } from '../catalog/names';
import { limitsIn } from '../config/limit-kinds';
import type { HomeFacts, Host, Store } from '../host/host';
import { listOf } from '../host/lenient';
import { storedTool, type ServerTools } from '../host/server-tools';
import { readStored, writeStored } from '../host/stored';
import { isReadOnly, keepsLaterToolsOut, uncoversUnknownTools } from '../resolve/claims';
import type { ResolvedConfig } from '../resolve/installation';
import type { Tool } from '../resolve/inventory';
import type { RunningServer } from '../resolve/server-tools';
import { membership, NONE, overlaps, unionOf } from '../resolve/tool-set';

const FILE = 'mcp-filters.json';
const FORMAT = 1;

const memorySchema = z.object({
  server: z.string(),
  /** The tools that were known before the filters began to keep all but some named ones out. */
  tools: z.optional(z.readonly(z.array(storedTool))),
  /** The names in Hermes' cache when the filters were widened. While it has just these, it predates that change. */
  cachedWhenWidened: z.optional(z.array(z.string())),
  /** The tools that were on when the server was last seen to be read-only. */
  readers: z.optional(z.array(z.string())),
  /** The tools in some column's `kept_tools` that claimed to read when they were put there, or since. */
  keptReaders: z.optional(z.array(z.string())),
});
export type FilterMemory = z.output<typeof memorySchema>;

export const readFilterMemory = async (store: Store): Promise<FilterMemory[]> =>
  (await readStored(store, FILE, FORMAT, z.object({ servers: listOf(memorySchema) })))?.servers ?? [];

const namesIn = (cached: ServerTools | undefined): string[] => cached?.tools.map(({ name }) => name).toSorted() ?? [];

/**
 * A server's cached tools, with those that its filters hid from Hermes. Where the filters were widened and nobody knows
 * what they hid, this gives nothing, so that the server counts as not listed and not as harmless.
 */
export function withHiddenTools(cached: ServerTools, memories: readonly FilterMemory[]): ServerTools | undefined {
  const { tools, cachedWhenWidened } = memories.find(({ server }) => server === cached.server) ?? {};
  const names = namesIn(cached);
  const isRenewed = cachedWhenWidened !== undefined && JSON.stringify(names) !== JSON.stringify(cachedWhenWidened);
  if (isRenewed) return cached;
  if (!tools) return cachedWhenWidened ? undefined : cached;
  const present = new Set(names);
  return { ...cached, tools: [...cached.tools, ...tools.filter(({ name }) => !present.has(name))] };
}

/** The server's own tools that pass its filters. */
function toolsOn({ inventory }: ResolvedConfig, server: RunningServer): Tool[] {
  const passes = membership(server.passing);
  const tools = inventory.rows.get(serverToolset(server.name))?.tools ?? [];
  return tools.filter(({ position, utility }) => passes(position) && !utility);
}

function readersOf(config: ResolvedConfig, server: RunningServer, earlier: FilterMemory | undefined) {
  if (!keepsLaterToolsOut(server)) return undefined;
  const on = toolsOn(config, server).map(({ label }) => label);
  return isReadOnly(config, server) ? on : earlier?.readers?.filter((name) => on.includes(name));
}

/** The tools that were on because they only read, and that now claim to write. */
export function readersNowWriting(
  { filterMemory = [] }: { readonly filterMemory?: readonly FilterMemory[] },
  config: ResolvedConfig,
  server: RunningServer,
): string[] {
  const readers = new Set(filterMemory.find((memory) => memory.server === server.name)?.readers);
  if (readers.size === 0 || !keepsLaterToolsOut(server)) return [];
  return toolsOn(config, server).flatMap(({ label, readOnly }) =>
    readOnly === false && readers.has(label) ? label : [],
  );
}

/**
 * The server's tools that are on in some column as exceptions to its denial there, as read-only on a platform writes.
 */
function keptTools(config: ResolvedConfig, server: RunningServer): Tool[] {
  const denials = limitsIn(config.data).flatMap(({ kind, column }) =>
    kind === 'keep' ? config.denialsUnder(column) : [],
  );
  const kept = unionOf(denials, (denial) => denial.kept);
  return kept === NONE ? [] : toolsOn(config, server).filter(({ bit }) => overlaps(bit, kept));
}

/** Like `readersNowWriting`, for the columns in which a server is read-only. */
export function keptReadersNowWriting(
  { filterMemory = [] }: { readonly filterMemory?: readonly FilterMemory[] },
  config: ResolvedConfig,
  server: RunningServer,
): Tool[] {
  const readers = filterMemory.find((memory) => memory.server === server.name)?.keptReaders ?? [];
  return keptTools(config, server).filter(({ label, readOnly }) => readOnly === false && readers.includes(label));
}

/** Call it with the configs around a save, or with one config twice before a listing replaces the known claims. */
export async function rememberFilters(host: Host, known: HomeFacts, before: ResolvedConfig, after: ResolvedConfig) {
  const earlier = await readFilterMemory(host.store);
  const toolsOf = ({ mcpTools }: HomeFacts, name: string) => mcpTools.find(({ server }) => server === name);
  const servers: FilterMemory[] = [];
  for (const is of after.registry.servers.values()) {
    const was = before.registry.servers.get(is.name) ?? is;
    const old = earlier.find(({ server }) => server === is.name);
    let { tools, cachedWhenWidened } = old ?? {};
    if (!keepsLaterToolsOut(was) && keepsLaterToolsOut(is) && toolsOf(known, is.name)) {
      tools = toolsOf(known, is.name)?.tools;
      cachedWhenWidened = undefined;
    } else if (uncoversUnknownTools(was, is)) {
      cachedWhenWidened = namesIn(toolsOf(await host.readHome(), is.name));
    }
    const readers = readersOf(after, is, old);
    const keptReaders = keptTools(after, is).flatMap(({ label, readOnly }) =>
      readOnly || old?.keptReaders?.includes(label) ? label : [],
    );
    if (tools || cachedWhenWidened || readers?.length || keptReaders.length > 0)
      servers.push({
        server: is.name,
        tools,
        cachedWhenWidened,
        readers,
        ...(keptReaders.length > 0 && { keptReaders }),
      });
  }
  if (servers.length > 0 || earlier.length > 0) await writeStored(host.store, FILE, FORMAT, { servers });
}
