import type { Situation } from '../board/situation';
import { surfaceLabels } from '../catalog/labels';
import { LOCAL_SURFACES } from '../catalog/names';
import { focusesOnCoding, providerRunsSearch, runsOnCodexAppServer } from '../config/settings';
import type { Note } from '../contract/views';
import { say } from '../messages';
import type { Row } from '../resolve/inventory';
import { impossibleOn, nativeTools } from '../resolve/reach';
import type { Resolution } from '../resolve/surface';
import { covers, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { wayRoundNotes, waysRound } from './ways-round';

export function cellNotes(
  situation: Situation,
  scene: Scene,
  resolution: Resolution,
  row: Row,
  tools: ToolSet,
): Note[] {
  const { surface, selected, denied } = resolution;
  // What is off only because Hermes leaves it off is nothing that the user tried to prevent.
  const off = scene.world.catalog.defaultOff.includes(row.name)
    ? denied
    : ~resolution.chosen & ~impossibleOn(scene, surface);
  const notes = wayRoundNotes(scene, [surface], waysRound(situation, scene, surface, off & tools));
  const quiet = (message: Note['message']): number => notes.push({ tone: 'quiet', message });
  const isDenied = overlaps(selected & denied, tools);

  if (isDenied && !scene.pluginActive) {
    const action = { label: say('action.install-plugin'), intents: [{ kind: 'plugin', action: 'install' } as const] };
    notes.push({ tone: 'warning', message: say('note.not-enforced'), action });
  } else if (isDenied && situation.saved.pluginActive && !situation.reading.home.plugin.loaded)
    quiet(say('note.restart'));
  if (runsOnCodexAppServer(scene.data) && !covers(resolution.chosen, tools))
    notes.push({ tone: 'warning', message: say('note.codex') });
  if (
    isDenied &&
    overlaps(denied & tools, scene.world.inventory.setOf(['web_search'])) &&
    providerRunsSearch(scene.data)
  ) {
    quiet(say('note.provider-search'));
  }
  if (LOCAL_SURFACES.includes(surface) && !covers(nativeTools(scene, surface) | impossibleOn(scene, surface), tools)) {
    quiet(say('note.shared-list', { platforms: surfaceLabels(LOCAL_SURFACES) }));
    if (focusesOnCoding(scene.data)) quiet(say('note.coding-focus'));
  }
  if (overlaps(resolution.chosen & situation.deferred & ~row.standIn, tools)) quiet(say('note.deferred'));
  return notes;
}
