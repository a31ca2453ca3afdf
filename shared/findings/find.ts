import { nameLabels } from '../catalog/labels';
import { asText, getIn, isList, type Value } from '../config/data';
import { memoByIdentity } from '../config/memo';
import { SEVERITIES, type Finding } from '../contract/findings';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences } from '../messages';
import type { Plan } from '../plan/plan';
import { isLocked } from '../plan/write';
import { surfacesOf } from '../views/surfaces';
import { blockRules } from './rules/blocks';
import { customToolsetRules } from './rules/custom-toolsets';
import { deadKeys } from './rules/dead-keys';
import { denialRules } from './rules/denials';
import { duplicateKeys } from './rules/duplicates';
import { exposureRules } from './rules/exposure';
import { listEffectRules } from './rules/list-effects';
import { listedNames } from './rules/listed-names';
import { platformKeys } from './rules/platform-keys';
import { serverEntries } from './rules/server-entries';
import { serverFilters } from './rules/server-filters';
import { serverReachRules } from './rules/server-reach';
import { shapeRules } from './rules/shapes';
import { variableRules } from './rules/variables';
import type { Rule, Spot, Subject } from './subject';
import { surveyOf } from './survey';

const RULES: readonly Rule[] = [
  duplicateKeys,
  deadKeys,
  ...shapeRules,
  platformKeys,
  listedNames,
  ...listEffectRules,
  ...blockRules,
  serverEntries,
  serverFilters,
  ...serverReachRules,
  ...customToolsetRules,
  ...denialRules,
  ...exposureRules,
  ...variableRules,
];

/** Each fix is planned, so only the first findings get theirs. The rest move up as those are fixed. */
const MOST_FIXES = 40;

const indexesIn = memoByIdentity((list: readonly Value[]) => new Map(list.map((item, at) => [asText(item), at])));

function lineOf({ snapshot, config }: Subject, { at, item, line }: Spot): number | undefined {
  const { document } = snapshot;
  if (line !== undefined) return line;
  if (at.length > 0 && isLocked(config, at)) return undefined;
  const saved = getIn(document.data, at);
  return document.lineOf(at, item !== undefined && isList(saved) ? indexesIn(saved).get(item) : undefined);
}

interface Options {
  /** Without it, the saved config is judged. */
  readonly plan?: Plan;
  readonly withFixes?: boolean;
}

/** What is wrong in a config, worst first and then by line. */
export function findingsOf(snapshot: HomeSnapshot, { plan, withFixes = false }: Options = {}): Finding[] {
  const subject: Subject = {
    snapshot,
    config: plan?.after ?? snapshot.saved,
    dropped: plan?.dropDuplicates ?? [],
    inUse: surfacesOf(snapshot).flatMap(({ key, inUse }) => (inUse ? key : [])),
  };
  const survey = surveyOf(subject, RULES);
  return [...survey.spots]
    .map(([id, spot]) => ({ id, spot, line: lineOf(subject, spot), rank: SEVERITIES.indexOf(spot.severity) }))
    .toSorted((a, b) => a.rank - b.rank || (a.line ?? 0) - (b.line ?? 0))
    .map(({ id, line, spot }, place) => {
      const { fix, others = [] } = (withFixes && place < MOST_FIXES ? survey.remedyFor(id) : undefined) ?? {};
      const lines = [...new Set(others.flatMap((other) => lineOf(subject, other) ?? []))].toSorted((a, b) => a - b);
      const values = { count: lines.length, lines: nameLabels(lines.map(String)) };
      const message = sentences(spot.message, others.length > 0 ? say('fix.mends-others', values) : undefined);
      return { id, code: spot.code, severity: spot.severity, file: spot.file, line, message, fix };
    });
}
