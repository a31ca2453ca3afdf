// How each platform's last real request differs from what the rules say.
import { defersTools } from '../config/settings';
import type { Host } from '../host/host';
import type { SeenTool } from '../host/requests';
import { writeStored } from '../host/stored';
import { deferredTools } from '../resolve/deferred';
import type { ResolvedConfig } from '../resolve/installation';
import { givenBy } from '../resolve/resolution';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import type { UsableRequest } from './requests';

/** A platform's last real request, for as long as only Toolboard has changed the settings since. */
export interface Sighting {
  readonly at: number;
  /** No file has changed since the request, not even by a save. */
  readonly holds: boolean;
  /** The tools that Hermes gave, before the plugin's filter. */
  readonly given: ToolSet;
  /** The given tools that the rules say are off. */
  readonly unexpected: ToolSet;
  /** The tools that the rules say are on, and that the request lacked. */
  readonly lacking: ToolSet;
}

export function sightingOf(request: UsableRequest, byRules: ResolvedConfig): Sighting {
  const { setOf, rows } = byRules.inventory;
  const { at, column, carried, whole, tools } = request;
  const given = setOf(tools.map(({ name }) => name));
  if (request.since !== 'unchanged') {
    const { unexpected = [], lacking = [] } = carried ?? {};
    return { at, holds: false, given, unexpected: setOf(unexpected), lacking: setOf(lacking) };
  }

  const resolution = byRules.on(column);
  const expected = resolution.selected & ~resolution.hidden;
  const withheld = setOf(tools.flatMap((tool) => (tool.withheld ? tool.name : [])));
  const standIns = unionOf(rows.values(), ({ standIn }) => standIn);
  const lacking = whole ? (expected & ~given) | (givenBy(resolution) & withheld) : NONE;
  return {
    at,
    holds: true,
    given,
    unexpected: given & ~expected,
    lacking: lacking & ~standIns & ~resolution.needsShell,
  };
}

/** The tools that wait behind `tool_search`. Where a request shows a tool on either side, that overrules the rules. */
export function deferredAsSeen(config: ResolvedConfig, seen: readonly SeenTool[]): ToolSet {
  const thatWere = (wasDeferred: boolean): ToolSet =>
    config.inventory.setOf(seen.flatMap(({ name, deferred = false }) => (deferred === wasDeferred ? name : [])));
  return (deferredTools(config) & ~thatWere(false)) | (defersTools(config.data) ? thatWere(true) : NONE);
}

/**
 * A save was planned with the sightings, so they are stored to outlast it: the board then shows what the review did.
 */
export async function carrySightings(
  host: Host,
  { saved, sightings }: { saved: ResolvedConfig; sightings: ReadonlyMap<string, Sighting> },
): Promise<void> {
  if (sightings.size === 0) return;
  const names = (tools: ToolSet) => saved.inventory.toolsIn(tools).map(({ name }) => name);
  const columns = [...sightings].map(([column, { at, unexpected, lacking }]) => ({
    column,
    at,
    unexpected: names(unexpected),
    lacking: names(lacking),
  }));
  await writeStored(host.store, 'carried.json', 1, { stamps: (await host.readHome()).requests?.stamps, columns });
}
