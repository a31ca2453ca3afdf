import { nameLabels } from '../catalog/labels';
import { asText, getIn, isList, type Value } from '../config/data';
import { memoByIdentity } from '../memo';
import type { Finding } from '../contract/findings';
import { SEVERITIES } from '../contract/options';
import type { Action } from '../contract/views';
import { loneProfile, type Profile } from '../home/profiles';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences } from '../messages';
import type { Plan } from '../plan/plan';
import { isManaged } from '../plan/write';
import { platformViews } from '../views/columns';
import { configWith } from './fixes';
import { mayBeOfLaterRelease } from './later-names';
import { goingBefore } from './order';
import { blockRules } from './rules/blocks';
import { conditionRules } from './rules/conditions';
import { customToolsetRules } from './rules/custom-toolsets';
import { deadKeys } from './rules/dead-keys';
import { denialRules } from './rules/denials';
import { duplicateKeys } from './rules/duplicates';
import { failingCallRules } from './rules/failing-calls';
import { gateMistakes } from './rules/gates';
import { idlePlugins } from './rules/idle-plugins';
import { limitEntries } from './rules/limit-entries';
import { listEffectRules } from './rules/list-effects';
import { listedNames } from './rules/listed-names';
import { lockRules } from './rules/locks';
import { misplacedSettings } from './rules/misplaced-settings';
import { otherProfiles } from './rules/other-profiles';
import { outsideRules } from './rules/outside';
import { ownListRules } from './rules/own-lists';
import { strayParts } from './rules/parts';
import { peopleRules } from './rules/people';
import { platformKeys } from './rules/platform-keys';
import { powerRules } from './rules/powers';
import { serverEntries } from './rules/server-entries';
import { serverFilters } from './rules/server-filters';
import { serverReachRules } from './rules/server-reach';
import { serverStarts } from './rules/server-starts';
import { shapeRules } from './rules/shapes';
import { unexpectedTools } from './rules/sightings';
import { variableRules } from './rules/variables';
import type { Rule, RawFinding, Subject } from './subject';

const RULES: readonly Rule[] = [
  duplicateKeys,
  deadKeys,
  ...shapeRules,
  platformKeys,
  listedNames,
  idlePlugins,
  ...listEffectRules,
  ...blockRules,
  serverEntries,
  serverStarts,
  serverFilters,
  ...serverReachRules,
  ...customToolsetRules,
  misplacedSettings,
  limitEntries,
  ...denialRules,
  ...lockRules,
  ...conditionRules,
  ...peopleRules,
  strayParts,
  powerRules,
  gateMistakes,
  unexpectedTools,
  otherProfiles,
  ...ownListRules,
  ...failingCallRules,
  ...variableRules,
  ...outsideRules,
];

/** A finding's fix. It starts with the fixes of the `others`, the findings that have to be mended first. */
interface Remedy {
  readonly fix: Action;
  readonly others: readonly RawFinding[];
}

/** The findings of one config by their ids. */
interface Survey {
  readonly rawFindings: ReadonlyMap<string, RawFinding>;
  remedyFor(id: string, room?: number): Remedy | undefined;
}

/**
 * The most findings that one fix mends first. Each of them costs a new run of all rules, so a fix that waits for more
 * is offered only once some are mended.
 */
const MOST_OTHERS = 12;

const idOf = ({ code, at, item }: RawFinding): string => JSON.stringify([code, at, item]);

function surveyOf(subject: Subject): Survey {
  const found = RULES.flatMap((rule) => [...rule(subject)]).filter((raw) => !mayBeOfLaterRelease(subject, raw));
  const rawFindings = new Map(found.map((raw) => [idOf(raw), raw]));
  const all = [...rawFindings.values()];
  const ownFix = memoByIdentity((raw: RawFinding) => ({ action: raw.fix?.() }));

  const after = memoByIdentity(({ intents }: Action) => {
    const dropped = intents.flatMap((intent) => (intent.kind === 'edit' ? (intent.dropDuplicates ?? []) : []));
    const config = configWith(subject.config, intents);
    return config && surveyOf({ ...subject, config, dropped: [...subject.dropped, ...dropped] });
  });

  /** The next fix to make in order to mend a finding: its own, or that of a finding which must be mended first. */
  function firstStep(raw: RawFinding): { raw: RawFinding; action: Action } | undefined {
    const earlier = goingBefore(subject.config, all, raw).find((other) => ownFix(other).action);
    if (earlier) return firstStep(earlier);
    const { action } = ownFix(raw);
    return action && { raw, action };
  }

  function remedyFor(id: string, room = MOST_OTHERS): Remedy | undefined {
    const raw = rawFindings.get(id);
    if (!raw?.fix || goingBefore(subject.config, all, raw).length > MOST_OTHERS) return undefined;
    const first = firstStep(raw);
    if (!first || first.raw === raw) return first && { fix: first.action, others: [] };
    const next = room > 0 ? after(first.action) : undefined;
    // The earlier fix may have mended this one too.
    if (next && !next.rawFindings.has(id)) return { fix: first.action, others: [first.raw] };
    const rest = next?.remedyFor(id, room - 1);
    return (
      rest && {
        fix: { label: rest.fix.label, intents: [...first.action.intents, ...rest.fix.intents] },
        others: [first.raw, ...rest.others],
      }
    );
  }

  return { rawFindings, remedyFor };
}

/** Planning a fix takes time, so only this many findings get one. Later ones get theirs as the first are mended. */
const MOST_FIXES = 40;

const indexesIn = memoByIdentity((list: readonly Value[]) => new Map(list.map((item, at) => [asText(item), at])));

function lineOf({ snapshot, config }: Subject, { at, item, line }: RawFinding): number | undefined {
  const { document } = snapshot;
  if (line !== undefined) return line;
  if (at.length > 0 && isManaged(config, at)) return undefined;
  const saved = getIn(document.data, at);
  return document.lineOf(at, item !== undefined && isList(saved) ? indexesIn(saved).get(item) : undefined);
}

interface Options {
  /** The draft to judge. Without it, the saved config is judged. */
  readonly plan?: Plan;
  readonly withFixes?: boolean;
  /** All profiles under the same root. Without them, the snapshot counts as the only one. */
  readonly profiles?: readonly Profile[];
  /** If given, only the findings with these codes are reported. */
  readonly codes?: readonly string[];
}

const aloneIn = memoByIdentity((snapshot: HomeSnapshot) => [loneProfile(snapshot)]);

/** What is wrong in a config, worst first and then by line. */
export function findingsOf(
  snapshot: HomeSnapshot,
  { plan, withFixes = false, codes, profiles = aloneIn(snapshot) }: Options = {},
): Finding[] {
  const subject: Subject = {
    snapshot,
    profiles,
    config: plan?.after ?? snapshot.saved,
    dropped: plan?.dropDuplicates ?? [],
    inUse: platformViews(snapshot).flatMap(({ key, inUse }) => (inUse ? key : [])),
  };
  const survey = surveyOf(subject);
  return [...survey.rawFindings]
    .filter(([, { code }]) => codes?.includes(code) ?? true)
    .map(([id, raw]) => ({ id, raw, line: lineOf(subject, raw), rank: SEVERITIES.indexOf(raw.severity) }))
    .toSorted((a, b) => a.rank - b.rank || (a.line ?? 0) - (b.line ?? 0))
    .map(({ id, line, raw }, place) => {
      const { fix, others = [] } = (withFixes && place < MOST_FIXES ? survey.remedyFor(id) : undefined) ?? {};
      const lines = [...new Set(others.flatMap((other) => lineOf(subject, other) ?? []))].toSorted((a, b) => a - b);
      const values = { count: lines.length, lines: nameLabels(lines.map(String)) };
      const message = sentences(raw.message, others.length > 0 ? say('fix.mends-others', values) : undefined);
      return { id, code: raw.code, severity: raw.severity, file: raw.file, line, message, fix };
    });
}
