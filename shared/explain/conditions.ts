import { TOOLS_WITH_PATHS } from '../catalog/guests';
import { labelOfKey } from '../catalog/labels';
import { tellsPeopleApart } from '../catalog/parts';
import { LIMIT_KINDS, type Limit } from '../config/limit-kinds';
import { followedBy } from '../config/people';
import type { Target } from '../contract/intents';
import type { Action, Note } from '../contract/views';
import { enforcementOn } from '../home/enforcement';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences } from '../messages';
import { holderOf } from '../plan/conditions';
import type { ResolvedConfig } from '../resolve/installation';
import { approvalOn, approvalToolsOf, commandsOn, limitsOn, toolsNamedForApproval } from '../resolve/limits';
import type { Resolution } from '../resolve/resolution';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { gapMessage } from '../views/gaps';
import { quiet, warning } from '../views/notes';
import { concerning, type Cause } from './cause';
import { folderWarnings } from './folder-warnings';

/** How a cell's tools are limited besides being on or off. */

/** The tools whose calls a limit sets a condition on. */
function toolsHeldBy(config: ResolvedConfig, limit: Limit): ToolSet {
  if (limit.kind === 'approval') return approvalToolsOf(config, limit);
  return limit.kind === 'folders' ? config.inventory.setOf(TOOLS_WITH_PATHS) : NONE;
}

export function conditionCauses(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  resolution: Resolution,
  tools: ToolSet,
): Cause[] {
  return limitsOn(config, resolution).flatMap((limit): Cause[] => {
    const { kind, path, lists } = limit;
    const held = toolsHeldBy(config, limit) & resolution.chosen & tools;
    if (held === NONE) return [];
    const column = holderOf(config, limit);
    const { gap } = enforcementOn(snapshot, config, resolution.column.key, kind);
    const message =
      kind === 'approval'
        ? say(tellsPeopleApart(resolution.column.platform) ? 'why.approval' : 'why.approval-unattended', { column })
        : sentences(say('why.folders', { column }), LIMIT_KINDS[kind].word({ after: lists }));
    return [
      {
        status: gap ? 'unknown' : 'info',
        message,
        detail: gap ? sentences(say('gap.not-enforced'), gapMessage(snapshot, gap)) : concerning(config, held, tools),
        setting: path,
        item: lists.tools?.find((name) => overlaps(toolsNamedForApproval(config, name), held)),
      },
    ];
  });
}

export function conditionNotes(config: ResolvedConfig, resolution: Resolution, tools: ToolSet): Note[] {
  const { key, platform } = resolution.column;
  const commands = commandsOn(config, resolution);
  return [
    ...folderWarnings(config, key, tools).flatMap(({ message }) => warning(true, message)),
    ...quiet(followedBy(config.data, key) !== undefined, say('people.follows', { platform: labelOfKey(platform) })),
    ...quiet(commands.length > 0, LIMIT_KINDS.commands.word({ after: { commands } })),
  ];
}

/** Whether every ticked tool of a cell needs an owner's approval. */
export function asksFirst(config: ResolvedConfig, resolution: Resolution, tools: ToolSet): boolean {
  const ticked = resolution.chosen & tools;
  return ticked !== NONE && covers(approvalOn(config, resolution), ticked);
}

/** The action that makes a cell need approval, or stop needing it. */
export function approvalAction(
  config: ResolvedConfig,
  resolution: Resolution,
  target: Target,
  tools: ToolSet,
): Action | undefined {
  const { key, platform } = resolution.column;
  if (!tellsPeopleApart(platform)) return undefined;
  const cell = { target, columns: [key], ifBlocked: 'skip' as const };
  return asksFirst(config, resolution, tools)
    ? { label: say('approval.stop'), intents: [{ kind: 'switch', ...cell, on: true }] }
    : { label: say('approval.start'), intents: [{ kind: 'approval', ...cell }] };
}
