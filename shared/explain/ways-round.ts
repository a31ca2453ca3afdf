import { surfaceLabels, toolLabels } from '../catalog/labels';
import { HOST_PYTHON_TOOL, SHELL_TOOL, spellingsOf } from '../catalog/names';
import { getIn, isTruthy } from '../config/data';
import type { Intent } from '../contract/intents';
import type { Note } from '../contract/views';
import { enforcementOn } from '../home/enforcement';
import { withinReach, type HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { hasActiveLock } from '../resolve/locks';
import { blockedTools, impossibleOn, rowTools, serverTools } from '../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';

/** Rows whose work can be done from a shell: they act on files, programs or the network. */
const WITHIN_A_SHELLS_REACH = [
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
];
/** With these the agent can run any program. */
export const SHELLS = [SHELL_TOOL, 'execute_code', HOST_PYTHON_TOOL, 'computer_use'];

/** A subagent shares its parent's limits, unless it is another program or is run by Codex. */
const subagentsEscape = ({ data }: ResolvedConfig): boolean =>
  isTruthy(getIn(data, ['delegation', 'command'])) || getIn(data, ['delegation', 'api_mode']) === 'codex_app_server';

/** The tools on a surface through which the agent can still do what `off` would have done. */
export function waysRound(snapshot: HomeSnapshot, config: ResolvedConfig, surface: string, off: ToolSet): ToolSet {
  const byShell = off & unionOf(WITHIN_A_SHELLS_REACH, (row) => rowTools(config, row));
  const { selected, denied } = config.on(surface);
  // A job can bring its own toolsets, so only a block everywhere stops it, or a denial or lock that it inherits.
  const inherited = enforcementOn(snapshot, config, surface, 'jobs').gap ? NONE : denied;
  const unlistedShell = overlaps(byShell, inherited) ? config.inventory.setOf([SHELL_TOOL]) & ~selected : NONE;
  const inJobs = ~blockedTools(config) & ~impossibleOn(config, 'cron') & ~inherited;
  const byJob = overlaps(byShell | (off & serverTools(config)) | unlistedShell, inJobs);
  const names = [
    ...(byShell === NONE ? [] : [...SHELLS, ...(subagentsEscape(config) ? ['delegate_task'] : [])]),
    ...(byJob ? spellingsOf('cronjob') : []),
  ];
  return config.inventory.setOf(names) & withinReach(snapshot, config.on(surface)) & ~off;
}

/** Switches off the toolsets of these tools. The browser's Python goes with the shell, and leaves the browser. */
export function rowsOff({ inventory }: ResolvedConfig, tools: ToolSet, surfaces: readonly string[]): Intent[] {
  return inventory
    .rowsIn(tools & ~inventory.setOf([HOST_PYTHON_TOOL]))
    .map(({ name }) => ({ kind: 'switch', target: { kind: 'toolset', name }, surfaces: [...surfaces], on: false }));
}

export function wayRoundNotes(config: ResolvedConfig, surfaces: readonly string[], ways: ToolSet): Note[] {
  const tools = config.inventory.toolsIn(ways);
  const values = { platforms: surfaceLabels(surfaces), tools: toolLabels(tools) };
  const { setOf } = config.inventory;
  // The shell would only leave the list, so a job could bring it back.
  const unlocked = overlaps(ways, setOf([SHELL_TOOL])) ? surfaces.filter((each) => !hasActiveLock(config, each)) : [];
  const jobs = setOf(spellingsOf('cronjob')) & unionOf(unlocked, (each) => config.on(each).chosen);
  const action = {
    label: say('action.off-too', { count: tools.length }),
    intents: rowsOff(config, ways | jobs, surfaces),
  };
  return ways === NONE ? [] : [{ tone: 'warning', message: say('note.way-round', values), action }];
}
