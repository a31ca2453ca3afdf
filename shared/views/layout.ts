import { GROUPS, toolDescription, toolsetDescription, verbatim } from '../catalog/labels';
import { fingerprint } from '../config/fingerprint';
import { memoByIdentity } from '../memo';
import type { GroupView } from '../contract/views';
import { say, type Message } from '../messages';
import type { Inventory, Row, Tool } from '../resolve/inventory';
import { utilitySwitch } from '../resolve/server-tools';
import { membership, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { tokensIn } from './tokens';

export interface PlacedRow {
  readonly row: Row;
  /** The row's index among a column's cells. Its tools take the indexes after it. */
  readonly index: number;
  readonly tools: readonly Tool[];
}

export function describeRow({ name, kind, server, standIn }: Row): Message {
  if (server !== undefined) return say(standIn === NONE ? 'row.mcp' : 'row.mcp-unlisted', { server });
  if (kind === 'unrecognised') return say('row.unrecognised');
  return toolsetDescription(name) ?? say(standIn === NONE ? 'row.other' : 'row.plugin');
}

export function describeTool(tool: Tool): Message | undefined {
  if (tool.utility) return say('servers.tool.utility', { key: utilitySwitch(tool) });
  return toolDescription(tool.name) ?? (tool.description === undefined ? undefined : verbatim(tool.description));
}

/** The matrix's groups and rows in order, with the index of each row and tool. */
export const layoutOf = memoByIdentity((inventory: Inventory) => {
  const grouped = new Set(GROUPS.flatMap(({ rows }) => rows));
  const others = [...inventory.rows.values()].filter(({ name }) => !grouped.has(name));
  const rows: PlacedRow[] = [];
  let next = 0;
  const place = (row: Row): PlacedRow => {
    const tools = row.tools.filter(({ knownAs }) => knownAs !== 'standIn');
    const placed = { row, index: next, tools };
    next += tools.length + 1;
    rows.push(placed);
    return placed;
  };
  const groups: readonly GroupView[] = GROUPS.map(({ id, label, rows: names }) => ({
    id,
    label: say(label),
    rows: [...names.flatMap((name) => inventory.rows.get(name) ?? []), ...others.filter(({ kind }) => kind === id)]
      .map(place)
      .map(({ row, index, tools }) => ({
        name: row.name,
        index,
        kind: row.kind,
        description: describeRow(row),
        toolsKnown: row.standIn === NONE,
        tools: tools.map((tool, at) => ({
          name: tool.name,
          label: tool.label,
          index: index + 1 + at,
          description: describeTool(tool),
          tokens: tokensIn(tool.schemaBytes),
        })),
      })),
  })).filter((group) => group.rows.length > 0);
  return {
    id: fingerprint(rows.flatMap(({ row, tools }) => [row.name, ...tools.map(({ name }) => name)])),
    rows,
    groups,
  };
});

/** Some tools in the matrix's order, which starts with the most powerful and ends with those that are rarely set up. */
export function inMatrixOrder(inventory: Inventory, tools: ToolSet): Tool[] {
  const has = membership(tools);
  const rows = layoutOf(inventory).rows.filter(({ row }) => overlaps(row.set, tools));
  return rows.flatMap(({ row }) => row.tools.filter(({ position }) => has(position)));
}
