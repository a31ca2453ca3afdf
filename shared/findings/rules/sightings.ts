import { labelOfKey } from '../../catalog/labels';
import { listPath } from '../../config/paths';
import { say } from '../../messages';
import { NONE } from '../../resolve/tool-set';
import { labelsOf } from '../names';
import type { RawFinding, Subject } from '../subject';

/**
 * Finds tools that a real request carried although the rules do not give them. It has no fix, since the user may well
 * want them.
 */
export function* unexpectedTools({ snapshot, config }: Subject): Iterable<RawFinding> {
  for (const [platform, { at: time, unexpected }] of snapshot.sightings) {
    const { chosen, column } = config.on(platform);
    const tools = unexpected & chosen;
    if (tools === NONE) continue;
    yield {
      code: 'seen-unexpected',
      severity: 'warning',
      at: listPath(column.listKey ?? platform),
      item: platform,
      message: say('seen.finding', { platform: labelOfKey(platform), time, tools: labelsOf(config, tools) }),
    };
  }
}
