import { toolLabels } from '../catalog/labels';
import { SHELL_TOOL, spellingsOf } from '../catalog/names';
import type { Intent } from '../contract/intents';
import type { Note } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { targetsFor } from '../powers/closing';
import { detoursOf, plainDetours, shellsReach, type Detour } from '../powers/detours';
import { callerToolsOf } from '../powers/caller-tools';
import type { ResolvedConfig } from '../resolve/installation';
import { serverTools } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { placeLabels } from '../views/places';

/** The tools on a column through which the agent can still do what `off` would have done. */
export function waysRound(snapshot: HomeSnapshot, config: ResolvedConfig, column: string, off: ToolSet): ToolSet {
  const wanted = off & (shellsReach(config) | serverTools(config));
  if (wanted === NONE) return NONE;
  const callerTools = callerToolsOf(snapshot, config, config.on(column));
  const reachOf = ({ kind, gives }: Detour): ToolSet =>
    kind === 'job' || kind === 'worker' ? gives | unionOf(plainDetours(callerTools, gives), reachOf) : gives;
  return unionOf(detoursOf(callerTools), (detour) => (overlaps(reachOf(detour), wanted) ? detour.tools : NONE)) & ~off;
}

export function wayRoundNotes(config: ResolvedConfig, columns: readonly string[], ways: ToolSet): Note[] {
  const tools = config.inventory.toolsIn(ways);
  const values = { platforms: placeLabels(config, columns), tools: toolLabels(tools) };
  const { setOf } = config.inventory;
  // In a column without a lock, switching the shell off only takes it out of the list, and a cron job could bring it
  // back. So the action switches `cronjob` off there too.
  const unlocked = overlaps(ways, setOf([SHELL_TOOL]))
    ? columns.filter((each) => !config.pluginActive || config.on(each).locks.length === 0)
    : [];
  const jobs = setOf(spellingsOf('cronjob')) & unionOf(unlocked, (each) => config.on(each).chosen);
  const action = {
    label: say('action.off-too', { count: tools.length }),
    intents: targetsFor(
      config,
      unionOf(columns, (each) => config.on(each).chosen),
      ways | jobs,
    ).map((target): Intent => ({ kind: 'switch', target, columns: [...columns], on: false })),
  };
  return ways === NONE ? [] : [{ tone: 'warning', message: say('note.way-round', values), action }];
}
