import { offeredBy, type Situation } from '../board/situation';
import { surfaceLabel, surfaceLabels, toolLabels } from '../catalog/labels';
import { HOST_PYTHON_TOOL, LOCAL_SURFACES, SHELL_TOOL, spellingsOf } from '../catalog/names';
import { getIn, isTruthy } from '../config/data';
import { focusesOnCoding, providerRunsSearch, runsOnCodexAppServer } from '../config/settings';
import type { Intent } from '../contract/intents';
import type { Note } from '../contract/views';
import { say } from '../messages';
import type { Row, Tool } from '../resolve/inventory';
import { blockedTools, impossibleOn, nativeTools } from '../resolve/reach';
import type { Resolution } from '../resolve/surface';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';

/** Rows whose work can be done from a shell: they act on files, programs or the network. */
const WITHIN_A_SHELLS_REACH = new Set([
  'terminal',
  'file',
  'code_execution',
  'computer_use',
  'web',
  'browser',
  'memory',
  'session_search',
  'skills',
  'cronjob',
  'homeassistant',
]);
const SHELLS = [SHELL_TOOL, 'execute_code', HOST_PYTHON_TOOL];

/** A subagent shares its parent's limits, unless it is another program or is run by Codex. */
const subagentsEscape = ({ data }: Scene): boolean =>
  isTruthy(getIn(data, ['delegation', 'command'])) || getIn(data, ['delegation', 'api_mode']) === 'codex_app_server';

/** The tools on a surface through which the agent can still do what `off` would have done. */
function waysRound(situation: Situation, scene: Scene, resolution: Resolution, row: Row, off: ToolSet): Tool[] {
  const { inventory } = scene.world;
  const byShell = WITHIN_A_SHELLS_REACH.has(row.name);
  // A job can bring its own toolsets, so only a block everywhere stops it.
  const byJob = (off & ~blockedTools(scene) & ~impossibleOn(scene, 'cron')) !== NONE && (byShell || row.kind === 'mcp');
  const names = [
    ...(byShell ? SHELLS : []),
    ...(byShell && subagentsEscape(scene) ? ['delegate_task'] : []),
    ...(byJob ? spellingsOf('cronjob') : []),
  ];
  return inventory.toolsIn(inventory.setOf(names) & offeredBy(situation, resolution) & ~off);
}

function wayRoundNote(situation: Situation, scene: Scene, resolution: Resolution, row: Row, tools: ToolSet): Note[] {
  const { surface, chosen } = resolution;
  const off = tools & ~chosen & ~impossibleOn(scene, surface);
  const ways = off === NONE ? [] : waysRound(situation, scene, resolution, row, off);
  if (ways.length === 0) return [];
  const rows = new Set(ways.filter(({ name }) => name !== HOST_PYTHON_TOOL).map((tool) => tool.row));
  const intents = [...rows].map((name): Intent => ({
    kind: 'switch',
    target: { kind: 'toolset', name },
    surfaces: [surface],
    on: false,
  }));
  const message = say('note.way-round', { platform: surfaceLabel(surface), tools: toolLabels(ways) });
  return [{ tone: 'warning', message, action: { label: say('action.off-too', { count: ways.length }), intents } }];
}

export function cellNotes(
  situation: Situation,
  scene: Scene,
  resolution: Resolution,
  row: Row,
  tools: ToolSet,
): Note[] {
  const { surface, selected, denied } = resolution;
  const notes = wayRoundNote(situation, scene, resolution, row, tools);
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
  if (overlaps(resolution.chosen & situation.deferred, tools)) quiet(say('note.deferred'));
  return notes;
}
