import type { IntentOf } from '../contract/intents';
import { planEdits, type Edit } from '../plan/edits';
import { withFiles } from '../plan/plugin';
import type { ResolvedConfig } from '../resolve/installation';
import { giveSameTools } from './baseline';

/**
 * The intent that restores a save or puts an outside change back, or undefined where there is nothing to do.
 * It asks for the plugin's files if they were there then, and the settings give other tools without them.
 */
export function goingBack(
  now: ResolvedConfig,
  edits: Edit[],
  hadPlugin: boolean,
  restores: string,
): IntentOf<'edit'> | undefined {
  const intent = { kind: 'edit', edits, restores } as const;
  const planned = hadPlugin && !now.state.pluginInstalled ? planEdits(now, intent) : undefined;
  const needsPlugin = planned?.kind === 'planned' && !giveSameTools(planned.config, withFiles(planned.config, true));
  if (needsPlugin) return { ...intent, needsPlugin };
  return edits.length > 0 ? intent : undefined;
}
