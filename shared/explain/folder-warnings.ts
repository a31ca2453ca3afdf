import { toolLabels } from '../catalog/labels';
import type { Intent } from '../contract/intents';
import type { Action } from '../contract/views';
import { say, type Message } from '../messages';
import { targetsFor } from '../powers/closing';
import type { ResolvedConfig } from '../resolve/installation';
import { pastFolders, type PastFolders } from '../resolve/past-folders';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { placeLabels } from '../views/places';

interface FolderWarning {
  readonly cause: keyof PastFolders;
  readonly message: Message;
  /** Switches those tools off. */
  readonly action: Action;
}

/** Says which of `among` get past a column's folders, for the why pane, the review and the findings. */
export function folderWarnings(config: ResolvedConfig, column: string, among: ToolSet = ~NONE): FolderWarning[] {
  const resolution = config.on(column);
  const past = pastFolders(config, resolution);
  return (['programs', 'unchecked'] as const).flatMap((cause) => {
    const tools = past[cause] & among;
    if (tools === NONE) return [];
    const targets = targetsFor(config, resolution.chosen, tools);
    const values = { tools: toolLabels(targets), count: targets.length, column: placeLabels(config, [column]) };
    const intents = targets.map((target): Intent => ({ kind: 'switch', target, columns: [column], on: false }));
    return {
      cause,
      message: say(`folders.past.${cause}`, values),
      action: { label: say('action.off-too', { count: targets.length }), intents },
    };
  });
}
