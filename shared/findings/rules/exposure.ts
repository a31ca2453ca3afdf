import type { Column } from '../../catalog/columns';
import { say } from '../../messages';
import { listPath } from '../../plan/write';
import { excessOf } from '../../resolve/resolution';
import { NONE, unionOf, type ToolSet } from '../../resolve/tool-set';
import { labelsOf } from '../names';
import type { Rule, Spot, Subject } from '../subject';
import { powerRules } from './powers';

/** A job's name may be the start of its prompt, so jobs and routes are counted and not named. */
function* widerOwnLists({ snapshot, config }: Subject): Iterable<Spot> {
  const extraOn = ({ key }: Column): ToolSet => excessOf(config, config.on(key));
  for (const surface of ['cron', 'webhook'] as const) {
    const wider = config.columns.filter(
      (column) => column.parent?.key === surface && !column.isPaused && extraOn(column) !== NONE,
    );
    if (wider.length === 0) continue;
    const setting = wider.find(({ ownList }) => ownList?.setting)?.ownList?.setting;
    const tools = labelsOf(config, unionOf(wider, extraOn));
    const message = say(`finding.own-list-wider.${surface}`, { count: wider.length, tools });
    yield {
      code: 'own-list-wider',
      severity: 'note',
      at: listPath(surface),
      line: setting && snapshot.document.lineOf(setting),
      message,
    };
  }
}

export const exposureRules: readonly Rule[] = [powerRules, widerOwnLists];
