// The change after which no path to a power remains.
import { HOST_PYTHON_TOOL, SHELL_TOOL } from '../catalog/names';
import type { Power } from '../contract/access';
import type { Intent, Target } from '../contract/intents';
import { enforcementOn } from '../home/enforcement';
import { planIntent } from '../plan/intent';
import type { ResolvedConfig } from '../resolve/installation';
import type { Resolution } from '../resolve/resolution';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { gapAction } from '../views/gaps';
import { isForStrangers, otherWorkers, refusesCommands, resolutionFor, type Exposure, type Scene } from './exposures';
import { pathsOf, type OtherWorkers } from './paths';
import type { Standing } from './standing';
import { unjudgedTools } from './unjudged';

/** Rows that are of no use without the tool that opens a path. */
const OFF_AS_A_WHOLE = [SHELL_TOOL, 'kanban'];

/** A whole row goes where nothing else of it is on, since Hermes can do that without the plugin. */
export function targetsFor({ inventory }: ResolvedConfig, chosen: ToolSet, tools: ToolSet): Target[] {
  const hostPython = inventory.setOf([HOST_PYTHON_TOOL]);
  return inventory.rowsIn(tools).flatMap(({ name, set, standIn }): Target[] => {
    const isWhole = OFF_AS_A_WHOLE.includes(name) || covers(tools, set & chosen) || (tools & standIn) !== NONE;
    // The browser's Python goes with the shell.
    const singles = inventory.toolsIn(tools & set & ~hostPython);
    return isWhole ? [{ kind: 'toolset', name }] : singles.map((tool) => ({ kind: 'tool', name: tool.name }));
  });
}

/** Kanban tools that Hermes hides stay out of it, or an opt-in would open a path through the lock. */
function lockOn({ inventory }: ResolvedConfig, { hidden, chosen }: Resolution, column: string): Intent {
  const servers = inventory
    .rowsIn(chosen)
    .flatMap(({ kind, name }): Target[] => (kind === 'mcp' ? [{ kind: 'toolset', name }] : []));
  return { kind: 'lock', column, ...(hidden !== NONE && { extras: servers }) };
}

/** Closing a path can open another: a tool that leaves the list can come back in a job. */
const MOST_ROUNDS = 4;

interface Place {
  readonly column: string;
  readonly resolve: (config: ResolvedConfig) => Resolution;
  readonly workers?: OtherWorkers;
  /** Tools that could do anything go too. */
  readonly isWary?: boolean;
}

/** It is taken for granted that the plugin will be loaded. Undefined if no tool setting closes every path. */
export function closing(
  standing: Standing,
  powers: readonly Power[],
  { column, resolve, workers, isWary }: Place,
): Intent[] | undefined {
  const { snapshot, resolution } = standing;
  const hasLimits = resolution.locks.length + resolution.denials.length > 0;
  const { gap } = enforcementOn(snapshot, standing.config, column, 'lock');
  const intents: Intent[] = [];
  let { config } = standing;
  let next: readonly Intent[] = (hasLimits && gap && gapAction(gap)?.intents) || [];

  for (let round = 0; round < MOST_ROUNDS; round++) {
    for (const intent of next) {
      const planned = planIntent(config, intent);
      if (planned.kind !== 'planned') return undefined;
      ({ config } = planned);
      intents.push(intent);
    }
    const now = resolve(config);
    const tools = now.chosen & ~now.needsShell & ~snapshot.outOfReach(now.column.platform);
    const isLimited = refusesCommands(now);
    const paths = pathsOf(
      {
        ...standing,
        config,
        resolution: now,
        tools,
        inherited: now.denied,
        mayRun: (name) => !isLimited && standing.mayRun(name),
      },
      workers,
    ).filter(({ power }) => powers.includes(power));
    const keepsKanban = now.locks.some(({ key }) => key === column) && (now.hidden & ~now.denied) !== NONE;
    const open = unionOf(paths, (path) => path.tools) | (isWary ? tools & unjudgedTools(config) : NONE);
    if (paths.length === 0 && open === NONE && !keepsKanban) return intents;
    // No switch reaches a toolset without a name, or the list that a route brings from another profile.
    const beyond = (now.locks.length > 0 ? NONE : config.unasked.nameless) | ~config.on(column).selected;
    const targets = targetsFor(config, now.chosen, open & ~beyond);
    next = [
      ...targets.map((target): Intent => ({ kind: 'switch', target, columns: [column], on: false })),
      ...(keepsKanban || overlaps(open, beyond) || paths.some(({ command }) => command)
        ? [lockOn(config, now, column)]
        : []),
    ];
  }
  return undefined;
}

export const closingOf = (scene: Scene, { way, standing }: Exposure, powers: readonly Power[]): Intent[] | undefined =>
  standing &&
  closing(standing, powers, {
    column: way.column,
    resolve: (config) => resolutionFor(config, way),
    workers: otherWorkers(scene),
    isWary: isForStrangers(way),
  });
