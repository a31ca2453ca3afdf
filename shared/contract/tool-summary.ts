import type { Power } from './access';
import { POWERS_BY_HARM } from './cells';
import type { GroupView, RowView } from './views';
import type { Message } from '../messages';

/** Some of a row's tools, as the matrix labels them. */
export interface RowShare {
  readonly name: string;
  readonly isServer: boolean;
  readonly isWhole: boolean;
  readonly tools: readonly string[];
}

/** A list of tools, summed up. */
export interface ToolSummary {
  /** Such as "terminal", "6 servers" and "3 tools of file". */
  readonly phrases: readonly Message[];
  readonly portions: readonly RowShare[];
}

const MOST_NAMED = 3;

type Places = ReadonlyMap<string, { row: RowView; label?: string; power?: Power }>;
const knownPlaces = new WeakMap<readonly GroupView[], Places>();

/**
 * Where each tool is in the matrix, by its name. An effect names the unknown tools of a row as `row:*`, so that name is
 * included.
 */
function placesOf(groups: readonly GroupView[]): Places {
  const entriesOf = (row: RowView) => [
    [`${row.name}:*`, { row, power: row.power }] as const,
    ...row.tools.map(({ name, label, power }) => [name, { row, label, power }] as const),
  ];
  const places: Places = knownPlaces.get(groups) ?? new Map(groups.flatMap(({ rows }) => rows).flatMap(entriesOf));
  knownPlaces.set(groups, places);
  return places;
}

/** The powers that these tools give, worst first. */
export function powersOf(names: readonly string[], groups: readonly GroupView[]): Power[] {
  const places = placesOf(groups);
  const powers = new Set(names.map((name) => places.get(name)?.power));
  return POWERS_BY_HARM.filter((power) => powers.has(power));
}

/**
 * The row and label of a tool that the matrix no longer has. History and drift can name such tools, for example of a
 * deleted server.
 */
function formerPlace(name: string) {
  const [, server, tool] = /^mcp__(.+?)__(.+)$/.exec(name) ?? /^mcp-(.+):\*$/.exec(name) ?? [];
  return server ? { name: `mcp-${server}`, label: tool, isServer: true } : { name: '', label: name, isServer: false };
}

function portionsOf(names: readonly string[], groups: readonly GroupView[]): RowShare[] {
  const portions = new Map<string, { isServer: boolean; size: number; count: number; tools: string[] }>();
  for (const tool of names) {
    const place = placesOf(groups).get(tool);
    const row = place?.row;
    const { name, label, isServer } = row
      ? { name: row.name, label: place.label, isServer: row.kind === 'mcp' }
      : formerPlace(tool);
    const size = row ? row.tools.length + Number(!row.toolsKnown) : isServer ? 0 : Infinity;
    const portion = portions.get(name) ?? { isServer, size, count: 0, tools: [] };
    portion.count += 1;
    if (label) portion.tools.push(label);
    portions.set(name, portion);
  }
  return [...portions].map(([name, { isServer, size, count, tools }]) => ({
    name,
    isServer,
    isWhole: count >= size || tools.length < count,
    tools,
  }));
}

const named = (name: string): Message => ({ id: 'name', values: { name } });

const fewOr = (id: 'ui.effects.toolsets' | 'ui.effects.servers', rows: readonly RowShare[], most: number): Message[] =>
  rows.length > most ? [{ id, values: { count: rows.length } }] : rows.map(({ name }) => named(name));

function singleTools(rest: readonly RowShare[], isAll: boolean, most: number): Message[] {
  const tools = rest.flatMap((portion) => portion.tools);
  const [only, second] = rest;
  if (tools.length <= most && !rest.some(({ isServer }) => isServer)) return tools.map(named);
  if (only?.name && !second) return [{ id: 'ui.effects.toolsOf', values: { count: tools.length, name: only.name } }];
  return [{ id: isAll ? 'ui.tools' : 'ui.effects.otherTools', values: { count: tools.length } }];
}

export function summaryOfTools(names: readonly string[], groups: readonly GroupView[], most = MOST_NAMED): ToolSummary {
  const portions = portionsOf(names, groups);
  const whole = (ofServers: boolean) => portions.filter(({ isWhole, isServer }) => isWhole && isServer === ofServers);
  const rest = portions.filter(({ isWhole }) => !isWhole);
  return {
    phrases: [
      ...fewOr('ui.effects.toolsets', whole(false), most),
      ...fewOr('ui.effects.servers', whole(true), most),
      ...singleTools(rest, rest.length === portions.length, most),
    ],
    portions,
  };
}

/** Leaves out the tools of toolsets that are not set up, which nobody could use anyway, unless no others are left. */
export function usableAmong(names: readonly string[], groups: readonly GroupView[]): readonly string[] {
  const places = placesOf(groups);
  const usable = names.filter((name) => places.get(name)?.row.notSetUp === undefined);
  return usable.length > 0 ? usable : names;
}
