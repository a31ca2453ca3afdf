import { INSTALL_PLUGIN, quiet, warning } from '../board/notes';
import type { Situation } from '../board/situation';
import { surfaceLabels } from '../catalog/labels';
import { LOCAL_SURFACES } from '../catalog/names';
import { focusesOnCoding, providerRunsSearch, runsOnCodexAppServer } from '../config/settings';
import type { Note } from '../contract/views';
import { say } from '../messages';
import type { Row } from '../resolve/inventory';
import { impossibleOn, nativeTools } from '../resolve/reach';
import type { Resolution } from '../resolve/surface';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { wayRoundNotes, waysRound } from './ways-round';

export function cellNotes(
  situation: Situation,
  scene: Scene,
  { surface, selected, denied, chosen }: Resolution,
  row: Row,
  tools: ToolSet,
): Note[] {
  // What is off only because Hermes leaves it off is nothing that the user tried to prevent.
  const off = scene.world.catalog.defaultOff.includes(row.name) ? denied : ~chosen & ~impossibleOn(scene, surface);
  const { data, pluginActive, world } = scene;
  const deniedHere = selected & denied & tools;
  const awaitsRestart = pluginActive && situation.saved.pluginActive && !situation.reading.home.plugin.loaded;
  const isSearchDenied = overlaps(deniedHere, world.inventory.setOf(['web_search']));
  const sharesList =
    LOCAL_SURFACES.includes(surface) && !covers(nativeTools(scene, surface) | impossibleOn(scene, surface), tools);
  return [
    ...wayRoundNotes(scene, [surface], waysRound(situation, scene, surface, off & tools)),
    ...warning(deniedHere !== NONE && !pluginActive, say('note.not-enforced'), INSTALL_PLUGIN),
    ...quiet(deniedHere !== NONE && awaitsRestart, say('note.restart')),
    ...warning(runsOnCodexAppServer(data) && !covers(chosen, tools), say('note.codex')),
    ...quiet(isSearchDenied && providerRunsSearch(data), say('note.provider-search')),
    ...quiet(sharesList, say('note.shared-list', { platforms: surfaceLabels(LOCAL_SURFACES) })),
    ...quiet(sharesList && focusesOnCoding(data), say('note.coding-focus')),
    ...quiet(overlaps(chosen & situation.deferred & ~row.standIn, tools), say('note.deferred')),
  ];
}
