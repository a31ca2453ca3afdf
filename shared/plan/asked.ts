import { KANBAN, serverToolset } from '../catalog/names';
import type { Target } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { rowTools, serverTools } from '../resolve/reach';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { refuse, refuseUnknown, type Refused } from './refusal';

/** Every MCP server. A custom toolset cannot start like this, so only a server called `*` can have the name. */
export const EVERY_SERVER = serverToolset('*');

/** The tools that a target stands for. */
export interface Asked {
  readonly kind: 'asked';
  readonly tools: ToolSet;
  /** The row, when the target is one of its tools. */
  readonly single?: string;
  /** The target, when it is a bundle of rows. */
  readonly bundle?: string;
}

export function askedBy(config: ResolvedConfig, { kind, name }: Target): Asked | Refused {
  const { inventory } = config;
  const tool = kind === 'tool' ? inventory.tools.get(name) : undefined;
  if (tool) return { kind: 'asked', tools: tool.bit, single: tool.row };
  const row = kind === 'toolset' ? inventory.rows.get(name) : undefined;
  if (row && row.set !== NONE) return { kind: 'asked', tools: row.set };
  if (kind === 'toolset' && !row && name === EVERY_SERVER && serverTools(config) !== NONE)
    return { kind: 'asked', tools: serverTools(config) };
  const tools = kind === 'toolset' ? config.registry.gives(name) : NONE;
  // Kanban is opted into by its own name only, never through a bundle or a wildcard.
  if (tools !== NONE) return { kind: 'asked', tools: tools & ~rowTools(config, KANBAN) || tools, bundle: name };
  return row || (kind === 'toolset' && config.registry.isKnown(name))
    ? refuse('no-tools', say('refusal.no-tools', { name }))
    : refuseUnknown(name);
}

export function targetTools(config: ResolvedConfig, target: Target): ToolSet {
  const asked = askedBy(config, target);
  return asked.kind === 'asked' ? asked.tools : NONE;
}

/** Switching a server on leaves its filters alone, unless they let nothing through. */
export function withoutFiltered(config: ResolvedConfig, { tools, single }: Asked): ToolSet {
  if (single) return tools;
  return config.inventory.rowsIn(tools).reduce((rest, row) => {
    const passing = row.server === undefined ? NONE : (config.registry.servers.get(row.server)?.passing ?? NONE);
    return passing === NONE ? rest : rest & ~(row.set & ~passing);
  }, tools);
}
