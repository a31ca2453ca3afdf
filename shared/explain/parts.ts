import { labelOfKey, toolLabels } from '../catalog/labels';
import { partKey } from '../catalog/parts';
import type { Note } from '../contract/views';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { beyondPart } from '../resolve/reach';
import { excessOf, type Resolution } from '../resolve/resolution';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { quiet, warning } from '../views/notes';

/** What a part's own denials and lock take away. */
const takenIn = (config: ResolvedConfig, key: string): ToolSet => config.on(key).denied & ~beyondPart(config, key);

/** How a cell stands to the other parts of its platform. */
export function partNotes(config: ResolvedConfig, resolution: Resolution, tools: ToolSet): Note[] {
  const { key, part, platform, ownList } = resolution.column;
  const others = partKey({ platform, kind: 'others' });
  const isLostInSharedSessions = config.parts.includes(others) && overlaps(takenIn(config, others), tools);
  const excess = config.inventory.toolsIn(part ? excessOf(config, resolution) : NONE);
  const values = { platform: labelOfKey(platform) };
  return [
    ...warning(excess.length > 0, say('note.exceeds', { ...values, tools: toolLabels(excess) })),
    ...quiet(
      part !== undefined && overlaps(takenIn(config, key), tools),
      say('part.without-plugin', { ...values, own: String(Boolean(ownList)) }),
    ),
    ...quiet(isLostInSharedSessions && (key === others || overlaps(resolution.chosen, tools)), say('part.others-lack')),
  ];
}
