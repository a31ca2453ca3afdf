import { RUNS_PROGRAMS, TOOLS_WITH_PATHS } from '../catalog/guests';
import { ROWS_KNOWN_TO_PLUGIN, spellingsOf } from '../catalog/names';
import type { ResolvedConfig } from './installation';
import { approvalOn, foldersOn } from './limits';
import type { Resolution } from './resolution';
import { NONE, unionOf, type ToolSet } from './tool-set';

/** A kanban worker counts as the CLI, so it has the CLI's tools and none of its maker's folders. */
const STARTS_WORKERS = 'kanban_create';

export interface PastFolders {
  /** They run programs, which can open any file. */
  readonly programs: ToolSet;
  /** Tools of MCP servers and plugins. The plugin does not know which of their arguments are paths. */
  readonly unchecked: ToolSet;
}

/** The ticked tools of a column that its folders do not hold. One that needs approval is left to the owner to judge. */
export function pastFolders(config: ResolvedConfig, resolution: Resolution): PastFolders {
  if (!foldersOn(config, resolution)) return { programs: NONE, unchecked: NONE };
  const { setOf, rows } = config.inventory;
  const unasked = resolution.chosen & ~resolution.needsShell & ~approvalOn(config, resolution);
  const foreign = unionOf(rows.values(), ({ name, set }) => (Object.hasOwn(ROWS_KNOWN_TO_PLUGIN, name) ? NONE : set));
  return {
    programs: unasked & setOf([...RUNS_PROGRAMS, STARTS_WORKERS].flatMap(spellingsOf)),
    unchecked: unasked & foreign & ~setOf(TOOLS_WITH_PATHS),
  };
}
