// Tools and chat commands that may have any power: those of the user's plugins, and of a Hermes newer than any that is
// recorded.
import { RELEASES } from '../catalog/releases';
import { memoByIdentity } from '../memo';
import type { ResolvedConfig } from '../resolve/installation';
import type { Inventory } from '../resolve/inventory';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import type { CallerTools } from './caller-tools';

const RECORDED = new Set(RELEASES.flatMap(({ catalog }) => Object.keys(catalog.tools)));

/**
 * The tools that no recorded release has. MCP tools are left out, since they are judged by what their server claims.
 */
const unrecorded = memoByIdentity(({ rows }: Inventory) =>
  unionOf(rows.values(), ({ kind, tools }) =>
    kind === 'builtin' || kind === 'plugin'
      ? unionOf(tools, ({ name, bit }) => (RECORDED.has(name) ? NONE : bit))
      : NONE,
  ),
);

export const unjudgedTools = ({ inventory, unasked }: ResolvedConfig): ToolSet => unrecorded(inventory) | unasked.tools;

/**
 * The names of a caller's unjudged tools: the toolset's name, or the tool's own if it has joined one of Hermes'
 * toolsets. Their unknown chat commands follow, each with its slash.
 */
export function unjudgedNames(callerTools: CallerTools | undefined): string[] {
  if (!callerTools) return [];
  const { config, tools, unknownCommands = [] } = callerTools;
  const had = tools & unjudgedTools(config);
  const toolNames = config.inventory
    .rowsIn(had)
    .flatMap(({ name, set, tools: all }) =>
      all.some((tool) => RECORDED.has(tool.name)) ? config.inventory.toolsIn(set & had).map((tool) => tool.name) : name,
    );
  return [...toolNames, ...unknownCommands.map((name) => `/${name}`)];
}
