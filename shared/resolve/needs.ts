import { TOOL_NEEDS } from '../catalog/names';
import type { Inventory } from './inventory';
import { NONE, overlaps, unionOf, type ToolSet } from './tool-set';

/** The tools that need one of `tools`, and so share its limits: `browser_exec` where `tools` has `terminal`. */
export const toolsNeeding = ({ setOf }: Inventory, tools: ToolSet): ToolSet =>
  tools && unionOf(TOOL_NEEDS, ([tool, needed]) => (overlaps(tools, setOf([needed])) ? setOf([tool]) : NONE));
