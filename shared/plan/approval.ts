import { columnLabel } from '../catalog/labels';
import { tellsPeopleApart } from '../catalog/parts';
import { limitUnder } from '../config/limit-kinds';
import { followedBy } from '../config/people';
import type { Intent, IntentOf } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { approvalOn, approvalToolsOf, limitsOn, toolsNamedForApproval } from '../resolve/limits';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { resolveTarget, targetTools, withoutFiltered } from './target';
import { holderOf, obstacleToLimit } from './conditions';
import type { Planned } from './goal';
import { writeLimit } from './limit-edits';
import { withOwnLock } from './lock-edits';
import { refuse, type Refused } from './refusal';
import { planSwitch } from './switches';

/** A cell is off, on, or on once an owner approves each call. This file plans the way into and out of the third. */

const ownNames = ({ data }: ResolvedConfig, column: string): readonly string[] =>
  limitUnder(data, 'approval', column)?.lists.tools ?? [];

/** A list of people comes after everyone else, whose limits it may have. */
const fromTheTop = (config: ResolvedConfig, columns: readonly string[]): string[] =>
  columns.toSorted((a, b) => config.on(a).limitKeys.length - config.on(b).limitKeys.length);

/** A whole MCP server goes by its row's name, which also covers the tools that it gains later. */
function namesFor({ inventory }: ResolvedConfig, tools: ToolSet, wholeRows: ToolSet): string[] | Refused {
  const names: string[] = [];
  for (const { name, kind, set, standIn } of inventory.rowsIn(tools)) {
    if (kind === 'mcp' && covers(wholeRows, set)) names.push(name);
    else if (overlaps(standIn, tools)) return refuse('unknown-tools', say('approval.unknown-tools', { name }));
    else names.push(...inventory.toolsIn(set & tools).map((tool) => tool.name));
  }
  return names;
}

/** What a refused switch offers instead must not turn the tools on for good. */
function withApprovalInstead({ code, message, instead }: Refused): Refused {
  const intents = instead?.intents.map((intent): Intent =>
    intent.kind === 'switch'
      ? { kind: 'approval', target: intent.target, columns: intent.columns, ifBlocked: intent.ifBlocked }
      : intent,
  );
  return refuse(code, message, instead && intents && { ...instead, intents });
}

export function planApproval(config: ResolvedConfig, { target, columns, ifBlocked }: IntentOf<'approval'>): Planned {
  const unattended = columns.map(config.column).find(({ platform }) => !tellsPeopleApart(platform));
  if (unattended) return refuse('no-people', say('approval.no-chat', { column: columnLabel(unattended) }));
  const picked = resolveTarget(config, target);
  if (picked.kind === 'refused') return picked;
  const obstacle = columns.map((column) => obstacleToLimit(config, 'approval', column)).find(Boolean);
  const planned = obstacle ?? planSwitch(config, { kind: 'switch', target, columns, on: true, ifBlocked });
  if (planned.kind === 'refused') return withApprovalInstead(planned);

  let after = planned.config;
  for (const column of fromTheTop(after, columns)) {
    const tools = withoutFiltered(after, picked) & ~approvalOn(after, after.on(column));
    const names = namesFor(after, tools, picked.single ? NONE : picked.tools);
    if (!Array.isArray(names)) return names;
    if (names.length > 0)
      after = writeLimit(after, 'approval', column, { tools: [...ownNames(after, column), ...names] });
  }
  return { ...planned, config: after };
}

/** Takes tools out of a column's own `needs_approval`. Of a server that was named whole, the other tools stay named. */
function withoutApproval(config: ResolvedConfig, column: string, tools: ToolSet): ResolvedConfig | Refused {
  const names: string[] = [];
  for (const name of ownNames(config, column)) {
    const named = toolsNamedForApproval(config, name);
    const rest = overlaps(named, tools) ? namesFor(config, named & ~tools, NONE) : [name];
    if (!Array.isArray(rest)) return rest;
    names.push(...rest);
  }
  return writeLimit(config, 'approval', column, { tools: names });
}

function onForGood(config: ResolvedConfig, column: string, tools: ToolSet): ResolvedConfig | Refused {
  if (!overlaps(approvalOn(config, config.on(column)), tools)) return config;
  const followed = followedBy(config.data, column);
  const othersAsk = followed && overlaps(approvalToolsOf(config, limitUnder(config.data, 'approval', followed)), tools);
  return (
    obstacleToLimit(config, 'approval', column) ??
    withoutApproval(othersAsk ? withOwnLock(config, column) : config, column, tools)
  );
}

/** A tool that is off needs no approval. A server that is named whole stays so while any of its tools is on. */
function offForGood(config: ResolvedConfig, column: string, tools: ToolSet): ResolvedConfig {
  const names = ownNames(config, column);
  const staying = names.filter((name) => {
    const named = toolsNamedForApproval(config, name);
    return named === NONE || !covers(tools, named);
  });
  return staying.length < names.length ? writeLimit(config, 'approval', column, { tools: staying }) : config;
}

/** A switch leaves its cells plainly on or off. */
export function planPlainSwitch(config: ResolvedConfig, intent: IntentOf<'switch'>): Planned {
  const planned = planSwitch(config, intent);
  if (planned.kind === 'refused') return planned;
  const tools = targetTools(config, intent.target);
  let after = planned.config;
  for (const column of fromTheTop(after, intent.columns)) {
    const next = intent.on ? onForGood(after, column, tools) : offForGood(after, column, tools);
    if ('kind' in next) return next;
    after = next;
  }
  // Saying "nothing to change" would suggest that the tool runs unasked.
  const above = (after === config && intent.on ? intent.columns : [])
    .flatMap((column) => limitsOn(config, config.on(column), 'approval'))
    .find((limit) => overlaps(approvalToolsOf(config, limit), tools));
  if (above)
    return refuse(
      'limited-above',
      say('approval.above', { name: intent.target.name, column: holderOf(config, above) }),
    );
  return { ...planned, config: after };
}
