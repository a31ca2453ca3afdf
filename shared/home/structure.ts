import type { Mapping } from '../config/data';
import type { ConfigDocument } from '../config/document';
import { MAX_BUNDLE_DEPTH, MAX_CONFIG_NAMES } from '../config/limits';
import { countNames } from '../config/name-count';
import { PATHS } from '../config/paths';
import { misshapenSection } from '../config/settings';
import type { BrokenBoard } from '../contract/views';
import { say } from '../messages';
import { bundlesIn, tooDeepBundle } from '../resolve/bundles';

/** Why a config that parses cannot be shown all the same. */
export function structureProblem(
  document: ConfigDocument,
  data: Mapping,
): Omit<BrokenBoard, 'kind' | 'place'> | undefined {
  const section = misshapenSection(data);
  if (section) {
    const message = say('problem.misshapen', { setting: section.join('.') });
    return { problem: { message, line: document.lineOf(section) }, consequence: say('problem.misshapen-consequence') };
  }
  if (countNames(data) > MAX_CONFIG_NAMES)
    return { problem: { message: say('limit.names', { most: MAX_CONFIG_NAMES }) } };
  const name = tooDeepBundle(bundlesIn(data));
  if (name === undefined) return undefined;
  const message = say('limit.bundle-depth', { name, most: MAX_BUNDLE_DEPTH });
  return { problem: { message, line: document.lineOf([...PATHS.customToolsets, name]) } };
}
