import { KANBAN, serverToolset } from '../catalog/names';
import type { Target } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { rowTools, serverTools } from '../resolve/reach';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { refuse, refuseUnknown, type Refused } from './refusal';

/**
 * The target that stands for every MCP server. No custom toolset may start with `mcp-`, so only a server called `*`
 * clashes.
 */
export const EVERY_SERVER = serverToolset('*');

/** The tools that a target stands for. */
export interface ResolvedTarget {
  readonly kind: 'resolved';
  readonly tools: ToolSet;
  /** Present when the target is a single tool: the name of that tool's row. */
  readonly single?: string;
  /** Present when the target is a bundle of rows, such as `safe`: its name. */
  readonly bundle?: string;
}

export function resolveTarget(config: ResolvedConfig, { kind, name }: Target): ResolvedTarget | Refused {
  const { inventory } = config;
  const tool = kind === 'tool' ? inventory.tools.get(name) : undefined;
  if (tool) return { kind: 'resolved', tools: tool.bit, single: tool.row };
  const row = kind === 'toolset' ? inventory.rows.get(name) : undefined;
  if (row && row.set !== NONE) return { kind: 'resolved', tools: row.set };
  if (kind === 'toolset' && !row && name === EVERY_SERVER && serverTools(config) !== NONE)
    return { kind: 'resolved', tools: serverTools(config) };
  const tools = kind === 'toolset' ? config.registry.gives(name) : NONE;
  // Kanban comes on only when it is asked for by its own name, never as a member of a bundle or of a wildcard.
  if (tools !== NONE) return { kind: 'resolved', tools: tools & ~rowTools(config, KANBAN) || tools, bundle: name };
  return row || (kind === 'toolset' && config.registry.isKnown(name))
    ? refuse('no-tools', say('refusal.no-tools', { name }))
    : refuseUnknown(name);
}

export function targetTools(config: ResolvedConfig, target: Target): ToolSet {
  const picked = resolveTarget(config, target);
  return picked.kind === 'resolved' ? picked.tools : NONE;
}

/**
 * The asked tools, without those that their MCP server's filter keeps out. So switching a server on leaves its filter
 * alone, unless the filter lets nothing through.
 */
export function withoutFiltered(config: ResolvedConfig, { tools, single }: ResolvedTarget): ToolSet {
  if (single) return tools;
  return config.inventory.rowsIn(tools).reduce((rest, row) => {
    const passing = row.server === undefined ? NONE : (config.registry.servers.get(row.server)?.passing ?? NONE);
    return passing === NONE ? rest : rest & ~(row.set & ~passing);
  }, tools);
}
