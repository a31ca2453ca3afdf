import { SURFACE_TOOLSETS } from '../catalog/names';
import { memoByIdentity } from '../config/memo';
import { ALL_SURFACES } from '../config/paths';
import type { ResolvedConfig } from './installation';
import type { Row } from './inventory';
import { acpNames, isAllowedOn } from './platform-names';
import { listKeyOf } from './surface';
import { NONE, unionOf, type ToolSet } from './tool-set';

/** What can be switched on where. */

export const rowTools = (config: ResolvedConfig, name: string): ToolSet => config.inventory.rows.get(name)?.set ?? NONE;

const serverRows = memoByIdentity(({ rows }: ResolvedConfig['inventory']) =>
  unionOf(rows.values(), (row) => (row.kind === 'mcp' ? row.set : NONE)),
);
export const serverTools = (config: ResolvedConfig): ToolSet => serverRows(config.inventory);

/** The tools that a surface adds by itself. */
export const nativeTools = (config: ResolvedConfig, surface: string): ToolSet =>
  unionOf(Object.entries(SURFACE_TOOLSETS), ([name, on]) => (on.includes(surface) ? rowTools(config, name) : NONE));

/** The tools that no list can give on this surface. */
export function unlistable(config: ResolvedConfig, surface: string): ToolSet {
  const { catalog } = config;
  const key = listKeyOf(catalog, surface);
  if (key === undefined) return config.registry.registered & ~unionOf(acpNames(config), config.registry.gives);
  const restricted = Object.keys(catalog.restrictedTo).filter((name) => !isAllowedOn(config, name, key));
  const byRule = config.on(surface).subtractions.filter(({ rule }) => rule !== 'disabled');
  return unionOf(restricted, (name) => rowTools(config, name)) | unionOf(byRule, ({ tools }) => tools);
}

/** Those, and the tools that belong to other surfaces, unless the file already selects them here. */
export function impossibleOn(config: ResolvedConfig, surface: string): ToolSet {
  const foreign =
    unionOf(Object.keys(SURFACE_TOOLSETS), (name) => rowTools(config, name)) & ~nativeTools(config, surface);
  return (unlistable(config, surface) | foreign) & ~config.on(surface).selected;
}

export const deniedEverywhere = (config: ResolvedConfig): ToolSet =>
  unionOf(config.denialsOn(ALL_SURFACES), ({ tools }) => tools);

/** The tools that a setting for all platforms switches off. */
export const blockedTools = memoByIdentity(
  (config: ResolvedConfig) =>
    config.disabledTools | deniedEverywhere(config) | (serverTools(config) & ~config.registry.registered),
);

/** Those of them that this surface does not get in spite of it. */
export const blockedOn = (config: ResolvedConfig, surface: string): ToolSet =>
  (blockedTools(config) & ~config.on(surface).selected) | deniedEverywhere(config);

/** A row's tools as its checkbox counts them: without the stand-in where a filter leaves no room for unknown tools. */
export function countedTools(config: ResolvedConfig, row: Row): ToolSet {
  const passing = row.server === undefined ? row.set : (config.registry.servers.get(row.server)?.passing ?? NONE);
  return row.set & ~(row.standIn & ~passing) || row.set;
}
