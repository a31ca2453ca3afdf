import { nameLabels } from '../catalog/labels';
import { PATHS } from '../config/paths';
import { CELL, TICK, type CellState } from '../contract/cells';
import type { Intent } from '../contract/intents';
import type { Explanation } from '../contract/views';
import { plannerOf } from '../home/planning';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { unblockingByPlugin } from '../plan/unblock-offers';
import type { CellQuestion } from './cause';
import { settingChanges } from './changes';

const PLUGIN_SETTINGS = `${PATHS.pluginEntry.join('.')}.settings.`;

/** Plans the click that the user has not made yet, and says what it would write. */
export function wayToChange(
  snapshot: HomeSnapshot,
  { draft, target, column }: CellQuestion,
  state: CellState,
): Pick<Explanation, 'howToChange' | 'action' | 'otherAction'> {
  if (state === CELL.impossible) return { howToChange: say('change.impossible') };
  const on = TICK[state] === false;
  const intent: Intent =
    column === undefined
      ? { kind: 'everywhere', target, to: TICK[state] === true ? 'unblocked' : 'blocked' }
      : { kind: 'switch', target, columns: [column], on, ifBlocked: 'skip' };
  const planner = plannerOf(snapshot);
  const [now, then] = [planner(draft), planner([...draft, intent])];
  const refusal = then.refusals.find(({ index }) => index === draft.length);
  if (refusal?.code === 'blocked' && intent.kind === 'switch') {
    const otherAction = unblockingByPlugin(now.after, intent);
    const howToChange = say('change.blocked', { hasChoice: String(otherAction !== undefined) });
    return { howToChange, action: refusal.instead, otherAction };
  }
  if (refusal) return { howToChange: refusal.message, action: refusal.instead };

  const verb = intent.kind === 'everywhere' ? intent.to : on ? 'on' : 'off';
  const changes = settingChanges(now.after, then.after, column)
    .map(({ setting, added }) => ({ setting: setting.replace(PLUGIN_SETTINGS, ''), adds: added.length > 0 }))
    .filter(({ setting }) => !setting.startsWith('plugins.'));
  const settings = changes.map(({ setting }) => setting);
  const usesPlugin = changes.some(({ setting, adds }) => adds && setting.startsWith('disabled_tool'));
  const id = settings.length === 0 ? 'change.plain' : usesPlugin ? 'change.by-plugin' : 'change.by-setting';
  return {
    howToChange: say(id, { verb, settings: nameLabels(settings) }),
    action: { label: say('action.switch', { verb }), intents: [intent] },
  };
}
