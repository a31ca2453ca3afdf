import { toolLabels } from '../catalog/labels';
import type { Path } from '../config/data';
import type { Intent, Target } from '../contract/intents';
import type { Reason } from '../contract/views';
import { say, type Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { covers, type ToolSet } from '../resolve/tool-set';

/** Which cell to explain, under which draft. */
export interface CellQuestion {
  readonly draft: readonly Intent[];
  readonly target: Target;
  /** Absent for the Block everywhere switch. */
  readonly column?: string;
}

/** A reason before its line is looked up. `setting` and `item` say where in the config to find it. */
export interface Cause extends Pick<Reason, 'status' | 'message' | 'detail'> {
  readonly setting?: Path;
  readonly item?: string;
}

/** Names the tools that a cause concerns, unless it concerns all that were asked about. */
export function concerning(config: ResolvedConfig, part: ToolSet, whole: ToolSet): Message | undefined {
  return covers(part, whole)
    ? undefined
    : say('why.concerns', { tools: toolLabels(config.inventory.toolsIn(part & whole)) });
}
