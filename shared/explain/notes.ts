import { enforcementOn, unenforcedOn } from '../board/enforcement';
import { gapAction } from '../board/gaps';
import { quiet, warning } from '../board/notes';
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
  resolution: Resolution,
  row: Row,
  tools: ToolSet,
): Note[] {
  const { surface, selected, denied, chosen } = resolution;
  // What is off only because Hermes leaves it off is nothing that the user tried to prevent.
  const off = scene.world.catalog.defaultOff.includes(row.name) ? denied : ~chosen & ~impossibleOn(scene, surface);
  const { data, world } = scene;
  const deniedHere = selected & denied & tools;
  const { gap, seen } = enforcementOn(situation, scene, surface);
  const isSearchDenied = overlaps(deniedHere, world.inventory.setOf(['web_search']));
  const sharesList =
    LOCAL_SURFACES.includes(surface) && !covers(nativeTools(scene, surface) | impossibleOn(scene, surface), tools);
  return [
    ...wayRoundNotes(scene, [surface], waysRound(situation, scene, surface, off & tools)),
    ...warning(deniedHere !== NONE && gap !== undefined, say('note.not-enforced'), gap && gapAction(gap)),
    ...warning(overlaps(unenforcedOn(situation, resolution) & ~selected, tools), say('gap.old-toolsets')),
    ...quiet(deniedHere !== NONE && !gap && !seen && situation.saved.pluginActive, say('gap.unseen')),
    ...warning(runsOnCodexAppServer(data) && !covers(chosen, tools), say('note.codex')),
    ...quiet(isSearchDenied && providerRunsSearch(data), say('note.provider-search')),
    ...quiet(sharesList, say('note.shared-list', { platforms: surfaceLabels(LOCAL_SURFACES) })),
    ...quiet(sharesList && focusesOnCoding(data), say('note.coding-focus')),
    ...quiet(overlaps(chosen & situation.deferred & ~row.standIn, tools), say('note.deferred')),
  ];
}
