import { memoByIdentity } from '../config/memo';
import type { Inventory } from './inventory';
import { NONE, unionOf, type ToolSet } from './tool-set';

/** The MCP tools that do not claim to be read-only, those that nobody has listed included. */
export const writingTools = memoByIdentity(({ rows }: Inventory): ToolSet =>
  unionOf(rows.values(), ({ kind, tools }) =>
    kind === 'mcp' ? unionOf(tools, ({ readOnly, bit }) => (readOnly ? NONE : bit)) : NONE,
  ),
);
