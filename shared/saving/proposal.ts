import { toolLabels } from '../catalog/labels';
import { changedPaths, getIn, isTruthy, type Path } from '../config/data';
import type { ConfigDocument, ConfigProblem } from '../config/document';
import { isToolSetting } from '../config/paths';
import { maskedDiff } from '../config/yaml/diff';
import { rewrite } from '../config/yaml/rewrite';
import type { Review } from '../contract/views';
import { changesAnything, onceUpdated } from '../home/planning';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences } from '../messages';
import type { Plan } from '../plan/plan';
import { NONE, unionOf } from '../resolve/tool-set';
import { effectsOf } from '../views/effects';
import { gapMessage, gapsAmong } from '../views/gaps';
import { whyReadOnly } from '../views/overview';
import { placeLabels } from '../views/places';
import { reviewNotes } from './notes';
import { timingOf } from './timing';

/** A plan as the user is shown it, with the very text that saving it writes. */
export interface Proposal {
  readonly snapshot: HomeSnapshot;
  readonly plan: Plan;
  readonly document: ConfigDocument;
  readonly review: Omit<Review, 'ticket' | 'revision' | 'fingerprint'>;
}

/**
 * The obstacle to a plan that writes a wider list and relies on the plugin to withhold the extra tools, while the
 * plugin does not enforce. Hermes would follow the wider list at once.
 */
function unaskedGift(snapshot: HomeSnapshot, plan: Plan): ConfigProblem | undefined {
  const { before, after, widerWithoutPlugin } = plan;
  // The Codex runtime is no obstacle, since it runs tools of its own whatever the list says.
  const open = gapsAmong(onceUpdated(snapshot, plan), after, [...widerWithoutPlugin.keys()]).find(
    ({ gap }) => gap !== 'codex',
  );
  if (!open) return undefined;
  const { gap, columns } = open;
  const tools = after.inventory.toolsIn(unionOf(columns, (column) => widerWithoutPlugin.get(column) ?? NONE));
  return {
    message: sentences(
      say('gap.wider', { tools: toolLabels(tools), platforms: placeLabels(after, columns) }),
      before.pluginActive ? undefined : say('gap.install-first'),
      gapMessage(snapshot, gap),
      say('gap.then-retry'),
    ),
  };
}

function obstacleTo(snapshot: HomeSnapshot, plan: Plan): ConfigProblem | undefined {
  const states = [plan.before.state.data, plan.after.state.data] as const;
  const isEmptySection = (path: Path): boolean => states.every((data) => !isTruthy(getIn(data, path)));
  const stray = changedPaths(...states).find((path) => !isToolSetting(path) && !isEmptySection(path));
  if (stray) throw new Error(`The plan would write ${stray.join('.')}, which is no tool setting.`);
  const needsFiles = plan.pluginFiles === 'install' && (plan.widerWithoutPlugin.size > 0 || !plan.pluginNeed);
  if (needsFiles && snapshot.place.home === undefined) return { message: say('review.lone-file') };
  if (snapshot.place.runsPanel && plan.before.pluginActive && !plan.after.pluginActive)
    return { message: say('panel.own-plugin') };
  return plan.changesConfig ? whyReadOnly(snapshot) : undefined;
}

export function propose(snapshot: HomeSnapshot, plan: Plan): Proposal {
  const old = snapshot.document;
  const rewritten = rewrite(old, plan.after.state.data, plan);
  const document = rewritten.kind === 'rewritten' ? rewritten.document : old;
  const obstacle = obstacleTo(snapshot, plan) ?? (rewritten.kind === 'refused' ? rewritten.problem : undefined);
  const gift = unaskedGift(snapshot, plan);
  return {
    snapshot,
    plan,
    document,
    review: {
      changesAnything: changesAnything(snapshot, plan),
      effects: effectsOf(snapshot, plan.before, plan.after),
      notes: reviewNotes(snapshot, plan),
      diff: document === old ? [] : maskedDiff(old, document),
      refusals: plan.refusals,
      pluginNeed: plan.pluginNeed,
      obstacle: obstacle ?? gift,
      awaitsPlugin: !obstacle && gift !== undefined,
      timing: timingOf(onceUpdated(snapshot, plan), plan),
    },
  };
}
