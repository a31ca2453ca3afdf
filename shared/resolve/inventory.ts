import { entryOf, type Catalog } from '../catalog/catalog';
import { BUNDLE_PREFIX, serverToolName, serverToolset, shortened } from '../catalog/names';
import { isGlob } from '../config/glob';
import type { Server } from '../config/servers';
import type { McpTool } from '../host/host';
import { NONE, positionsIn, unionOf, type ToolSet } from './tool-set';

export interface Tool {
  readonly name: string;
  /** The MCP server's own name for the tool. For any other tool, the same as `name`. */
  readonly label: string;
  /** The server's other tools whose names become the same one in Hermes. */
  readonly twins: readonly string[];
  readonly row: string;
  readonly position: number;
  readonly bit: ToolSet;
  /**
   * `listed`: a catalog or a server's listing has the tool. `named`: only a filter, a manifest or the user names it.
   * `standIn`: it is no tool, but stands for all of a row's unknown tools.
   */
  readonly knownAs: 'listed' | 'named' | 'standIn';
  readonly schemaBytes: number;
  /** From the catalog. An MCP server's tool has none. */
  readonly description?: string;
  readonly utility?: boolean;
  /** Its MCP server claims that it only reads, or it is one of Hermes' utilities. Absent where that is not known. */
  readonly readOnly?: boolean;
}

/** A toolset or an MCP server. Each tool has one row. */
export interface Row {
  readonly name: string;
  readonly kind: 'builtin' | 'plugin' | 'mcp' | 'unrecognised';
  readonly server?: string;
  readonly tools: readonly Tool[];
  readonly set: ToolSet;
  readonly standIn: ToolSet;
}

/** Every tool that a config could give, whatever it gives now. It stays the same through a draft. */
export interface Inventory {
  readonly rows: ReadonlyMap<string, Row>;
  readonly tools: ReadonlyMap<string, Tool>;
  /**
   * The set of these tools. A name that a toolset declares and nothing registers has a bit too. A long MCP name may be
   * given in its shortened form.
   */
  setOf(names: readonly string[]): ToolSet;
  toolsIn(set: ToolSet): Tool[];
  rowsIn(set: ToolSet): Row[];
}

export interface InventorySources {
  readonly catalog: Catalog;
  readonly servers: readonly Server[];
  readonly listings: ReadonlyMap<string, readonly McpTool[]>;
  /** Tools that the user named as `server:tool`. */
  readonly named: readonly { readonly server: string; readonly tool: string }[];
  readonly pluginToolsets: readonly string[];
  readonly unasked?: readonly { readonly name: string; readonly tools: readonly string[] }[];
  readonly unrecognised: readonly string[];
  /** Schemas' sizes as real requests had them. */
  readonly sizes?: ReadonlyMap<string, number>;
}

/** The size assumed for a tool whose schema has not been measured. */
const TYPICAL_SCHEMA_BYTES = 600;

type NewTool = Pick<Tool, 'name' | 'knownAs'> & Partial<Omit<Tool, 'row' | 'position' | 'bit'>>;

function catalogRows(catalog: Catalog): Map<string, NewTool[]> {
  const leaves = Object.entries(catalog.toolsets).filter(
    ([name, toolset]) =>
      toolset.static && !toolset.posture && toolset.includes.length === 0 && !name.startsWith(BUNDLE_PREFIX),
  );
  const rows = new Map<string, NewTool[]>();
  for (const [name, { toolset, schemaBytes, description }] of Object.entries(catalog.tools)) {
    const ownsRow = entryOf(catalog.toolsets, toolset)?.static === true && !toolset.startsWith(BUNDLE_PREFIX);
    const row = ownsRow ? toolset : (leaves.find(([, { tools }]) => tools.includes(name))?.[0] ?? toolset);
    rows.set(row, [...(rows.get(row) ?? []), { name, schemaBytes, description, knownAs: 'listed' }]);
  }
  return rows;
}

const standInFor = (row: string): NewTool => ({ name: `${row}:*`, knownAs: 'standIn', schemaBytes: 0 });

function withTwins(tools: readonly NewTool[]): NewTool[] {
  const labels = new Map<string, Set<string>>();
  for (const { name, label = name } of tools) labels.set(name, (labels.get(name) ?? new Set<string>()).add(label));
  const writing = new Set(tools.flatMap(({ name, readOnly }) => (readOnly ? [] : name)));
  return tools.map((tool) => ({
    ...tool,
    twins: [...(labels.get(tool.name) ?? [])].slice(1),
    readOnly: tool.readOnly && !writing.has(tool.name),
  }));
}

function serverTools({ name: server, include, exclude }: Server, sources: InventorySources): NewTool[] {
  const listing = sources.listings.get(server);
  const toTool = ({ name, schemaBytes, utility, readOnly }: McpTool, knownAs: Tool['knownAs']): NewTool => ({
    name: serverToolName(server, name),
    label: name,
    schemaBytes,
    utility,
    readOnly: utility || readOnly,
    knownAs,
  });
  const listed = (listing ?? []).map((tool) => toTool(tool, 'listed'));
  // Hermes' cache lacks the tools that `exclude` kept out, so those names get rows. A name under `include` that a
  // listing lacks does not exist.
  const named = [...(listing ? [] : (include ?? [])), ...exclude]
    .concat(sources.named.filter((tool) => tool.server === server).map(({ tool }) => tool))
    .filter((pattern) => !isGlob(pattern))
    .map((name) => toTool({ name }, 'named'));
  // Of several tools with one name the row keeps the first, so the server's own tools come before Hermes' utilities.
  return [
    ...withTwins(listed.filter(({ utility }) => !utility)),
    ...listed.filter(({ utility }) => utility),
    ...named,
    ...(listing ? [] : [standInFor(serverToolset(server))]),
  ];
}

export function createInventory(sources: InventorySources): Inventory {
  const { catalog } = sources;
  const rows = new Map<string, Row>();
  const tools = new Map<string, Tool>();
  const bits = new Map<string, ToolSet>();

  function addRow(name: string, kind: Row['kind'], newTools: readonly NewTool[], server?: string): void {
    if (rows.has(name)) return;
    const added: Tool[] = [];
    for (const newTool of newTools) {
      if (tools.has(newTool.name)) continue;
      const position = bits.size;
      const tool: Tool = {
        ...newTool,
        label: newTool.label ?? newTool.name,
        twins: newTool.twins ?? [],
        schemaBytes: sources.sizes?.get(newTool.name) ?? newTool.schemaBytes ?? TYPICAL_SCHEMA_BYTES,
        row: name,
        position,
        bit: 1n << BigInt(position),
      };
      tools.set(tool.name, tool);
      bits.set(tool.name, tool.bit);
      added.push(tool);
    }
    const standIn = added.find(({ knownAs }) => knownAs === 'standIn')?.bit ?? NONE;
    rows.set(name, { name, kind, server, tools: added, set: unionOf(added, ({ bit }) => bit), standIn });
  }

  for (const [row, rowTools] of catalogRows(catalog)) {
    addRow(row, catalog.pluginToolsets.includes(row) ? 'plugin' : 'builtin', rowTools);
  }
  for (const name of Object.values(catalog.toolsets).flatMap((toolset) => toolset.tools)) {
    if (!bits.has(name)) bits.set(name, 1n << BigInt(bits.size));
  }
  for (const server of sources.servers) {
    addRow(serverToolset(server.name), 'mcp', serverTools(server, sources), server.name);
  }
  for (const { name, tools: promised } of sources.unasked ?? []) {
    addRow(name, 'plugin', [...promised.map((tool): NewTool => ({ name: tool, knownAs: 'named' })), standInFor(name)]);
  }
  for (const name of sources.pluginToolsets) addRow(name, 'plugin', [standInFor(name)]);
  for (const name of sources.unrecognised) addRow(name, 'unrecognised', [standInFor(name)]);

  const byShortName = new Map([...bits].map(([name, bit]) => [shortened(name), bit]));
  const byPosition = Array.from<Tool | undefined>({ length: bits.size });
  for (const tool of tools.values()) byPosition[tool.position] = tool;
  const allRows = [...rows.values()];
  return {
    rows,
    tools,
    setOf: (names) => unionOf(names, (name) => byShortName.get(shortened(name)) ?? NONE),
    toolsIn: (set) =>
      positionsIn(set)
        .map((position) => byPosition[position])
        .filter((tool) => tool !== undefined),
    rowsIn: (set) => (set === NONE ? [] : allRows.filter((row) => (row.set & set) !== NONE)),
  };
}
