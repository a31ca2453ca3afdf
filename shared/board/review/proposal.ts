import { surfaceLabels, toolLabels } from '../../catalog/labels';
import { changedPaths, getIn, isTruthy, type Path } from '../../config/data';
import type { ConfigDocument, ConfigProblem } from '../../config/document';
import { isToolSetting } from '../../config/paths';
import { maskedDiff } from '../../config/yaml/diff';
import { rewrite } from '../../config/yaml/rewrite';
import type { Review } from '../../contract/views';
import { say, sentences } from '../../messages';
import type { Plan } from '../../plan/plan';
import { NONE, unionOf } from '../../resolve/tool-set';
import { effectsOf } from '../effects';
import { gapMessage, gapsAmong } from '../gaps';
import { whyReadOnly } from '../overview';
import { changesAnything, isPluginOutOfReach } from '../planning';
import type { Situation } from '../situation';
import { reviewNotes } from './notes';
import { timingOf } from './timing';

/** A plan as the user is shown it, with the very text that saving it writes. */
export interface Proposal {
  readonly situation: Situation;
  readonly plan: Plan;
  readonly document: ConfigDocument;
  readonly review: Omit<Review, 'ticket' | 'revision'>;
}

/** Hermes would follow the wider list at once, with nothing to hold back the rest of it. */
function unaskedGift(situation: Situation, { before, after, widerWithoutPlugin }: Plan): ConfigProblem | undefined {
  // Codex runs tools of its own, whatever the list.
  const open = gapsAmong(situation, after, [...widerWithoutPlugin.keys()]).find(({ gap }) => gap !== 'codex');
  if (!open) return undefined;
  const { gap, surfaces } = open;
  const tools = after.world.inventory.toolsIn(unionOf(surfaces, (surface) => widerWithoutPlugin.get(surface) ?? NONE));
  return {
    message: sentences(
      say('gap.wider', { tools: toolLabels(tools), platforms: surfaceLabels(surfaces) }),
      before.pluginActive ? undefined : say('gap.install-first'),
      gapMessage(situation, gap),
      say('gap.then-retry'),
    ),
  };
}

function obstacleTo(situation: Situation, plan: Plan): ConfigProblem | undefined {
  const { reading } = situation;
  const states = [plan.before.state.data, plan.after.state.data] as const;
  const isEmptySection = (path: Path): boolean => states.every((data) => !isTruthy(getIn(data, path)));
  const stray = changedPaths(...states).find((path) => !isToolSetting(path) && !isEmptySection(path));
  if (stray) throw new Error(`The plan would write ${stray.join('.')}, which is no tool setting.`);
  const needsFiles = plan.pluginFiles === 'install' && (plan.widerWithoutPlugin.size > 0 || !plan.pluginNeed);
  if (needsFiles && reading.place.home === undefined) return { message: say('review.lone-file') };
  if (isPluginOutOfReach(situation, plan))
    return { message: say('panel.plugin-elsewhere', { profile: reading.place.profile ?? 'default' }) };
  return plan.changesConfig ? whyReadOnly(reading) : undefined;
}

export function propose(situation: Situation, plan: Plan): Proposal {
  const old = situation.reading.document;
  const rewritten = rewrite(old, plan.after.state.data, plan);
  const document = rewritten.kind === 'rewritten' ? rewritten.document : old;
  const obstacle = obstacleTo(situation, plan) ?? (rewritten.kind === 'refused' ? rewritten.problem : undefined);
  const gift = unaskedGift(situation, plan);
  return {
    situation,
    plan,
    document,
    review: {
      changesAnything: changesAnything(situation, plan),
      effects: effectsOf(situation, plan.before, plan.after),
      notes: reviewNotes(situation, plan),
      diff: document === old ? [] : maskedDiff(old, document),
      refusals: plan.refusals,
      pluginNeed: plan.pluginNeed,
      obstacle: obstacle ?? gift,
      awaitsPlugin: !obstacle && gift !== undefined,
      timing: isPluginOutOfReach(situation, plan) ? [] : timingOf(situation, plan),
    },
  };
}
