import { SURFACE_TOOLSETS } from '../catalog/names';
import { ALL_SURFACES } from '../config/paths';
import type { Row } from './inventory';
import { memoByIdentity } from './memo';
import { acpNames, isAllowedOn } from './platform-names';
import { listKeyOf } from './surface';
import { NONE, unionOf, type ToolSet } from './tool-set';
import type { Scene } from './world';

/** What can be switched on where. */

export const rowTools = (scene: Scene, name: string): ToolSet => scene.world.inventory.rows.get(name)?.set ?? NONE;

const serverRows = memoByIdentity(({ rows }: Scene['world']['inventory']) =>
  unionOf(rows.values(), (row) => (row.kind === 'mcp' ? row.set : NONE)),
);
export const serverTools = (scene: Scene): ToolSet => serverRows(scene.world.inventory);

/** The tools that a surface adds by itself. */
export const nativeTools = (scene: Scene, surface: string): ToolSet =>
  unionOf(Object.entries(SURFACE_TOOLSETS), ([name, on]) => (on.includes(surface) ? rowTools(scene, name) : NONE));

/** The tools that no list can give on this surface. */
export function unlistable(scene: Scene, surface: string): ToolSet {
  const { catalog } = scene.world;
  const key = listKeyOf(catalog, surface);
  if (key === undefined) return scene.registry.registered & ~unionOf(acpNames(scene), scene.registry.gives);
  const restricted = Object.keys(catalog.restrictedTo).filter((name) => !isAllowedOn(scene, name, key));
  const byRule = scene.on(surface).subtractions.filter(({ rule }) => rule !== 'disabled');
  return unionOf(restricted, (name) => rowTools(scene, name)) | unionOf(byRule, ({ tools }) => tools);
}

/** Those, and the tools that belong to other surfaces, unless the file already selects them here. */
export function impossibleOn(scene: Scene, surface: string): ToolSet {
  const foreign =
    unionOf(Object.keys(SURFACE_TOOLSETS), (name) => rowTools(scene, name)) & ~nativeTools(scene, surface);
  return (unlistable(scene, surface) | foreign) & ~scene.on(surface).selected;
}

export const deniedEverywhere = (scene: Scene): ToolSet => unionOf(scene.denialsOn(ALL_SURFACES), ({ tools }) => tools);

/** The tools that a setting for all platforms switches off. */
export const blockedTools = memoByIdentity(
  (scene: Scene) => scene.disabledTools | deniedEverywhere(scene) | (serverTools(scene) & ~scene.registry.registered),
);

/** Those of them that this surface does not get in spite of it. */
export const blockedOn = (scene: Scene, surface: string): ToolSet =>
  (blockedTools(scene) & ~scene.on(surface).selected) | deniedEverywhere(scene);

/** A row's tools as its checkbox counts them: without the stand-in where a filter leaves no room for unknown tools. */
export function countedTools(scene: Scene, row: Row): ToolSet {
  const passing = row.server === undefined ? row.set : (scene.registry.servers.get(row.server)?.passing ?? NONE);
  return row.set & ~(row.standIn & ~passing) || row.set;
}
