import { columnLabel, labelOfKey, toolLabels } from '../catalog/labels';
import { othersKey } from '../catalog/parts';
import type { Note } from '../contract/views';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { keptFromOthers, listsKeeping } from '../resolve/only-some';
import { beyondPart } from '../resolve/reach';
import type { Resolution } from '../resolve/resolution';
import { excessOf } from '../resolve/resolve-column';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { quiet, warning } from '../views/notes';

/** What a part's own denials and lock take away. */
const takenIn = (config: ResolvedConfig, key: string): ToolSet => config.on(key).denied & ~beyondPart(config, key);

/** Says who gets some tools of a chat's column, if not everyone does. */
export function onlySomeNotes(config: ResolvedConfig, key: string, tools: ToolSet): Note[] {
  const kept = tools && tools & keptFromOthers(config, key);
  if (kept === NONE) return [];
  const column = config.column(key);
  const lists = listsKeeping(config, column.platform, kept);
  const names = toolLabels(config.inventory.toolsIn(kept));
  return warning(true, say('note.only-some', { title: columnLabel(column), tools: names, lists, count: lists.length }));
}

/** Notes on how a cell relates to its platform and to the platform's other parts. */
export function partNotes(config: ResolvedConfig, resolution: Resolution, tools: ToolSet): Note[] {
  const { key, part, platform, ownList } = resolution.column;
  const others = othersKey(platform);
  const isLostInSharedSessions = config.parts.includes(others) && overlaps(takenIn(config, others), tools);
  const excess = config.inventory.toolsIn(part ? excessOf(config, resolution) : NONE);
  const values = { platform: labelOfKey(platform) };
  return [
    ...onlySomeNotes(config, key, tools),
    ...warning(excess.length > 0, say('note.exceeds', { ...values, tools: toolLabels(excess) })),
    ...quiet(
      part !== undefined && overlaps(takenIn(config, key), tools),
      say('part.without-plugin', { ...values, own: String(Boolean(ownList)) }),
    ),
    ...quiet(isLostInSharedSessions && (key === others || overlaps(resolution.chosen, tools)), say('part.others-lack')),
  ];
}
