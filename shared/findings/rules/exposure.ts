import type { Column } from '../../catalog/columns';
import { surfaceLabels } from '../../catalog/labels';
import { SHELL_TOOL } from '../../catalog/names';
import { rowsOff, waysRound } from '../../explain/ways-round';
import { say } from '../../messages';
import { listPath } from '../../plan/write';
import { rowTools } from '../../resolve/reach';
import { excessOf } from '../../resolve/resolution';
import { NONE, unionOf, type ToolSet } from '../../resolve/tool-set';
import { fixOf } from '../fixes';
import { labelsOf } from '../names';
import { keysOfInterest, type Rule, type Spot, type Subject } from '../subject';

/** Nothing here is a mistake, but each is worth knowing. */

function* exposedShells(subject: Subject): Iterable<Spot> {
  const { config, inUse } = subject;
  const shell = rowTools(config, SHELL_TOOL);
  const waysOn = (key: string): ToolSet =>
    (config.on(key).chosen & config.inventory.setOf([SHELL_TOOL])) | waysRound(subject.snapshot, config, key, shell);
  const exposed = keysOfInterest(subject).filter(
    (key) => config.column(key).writers !== 'user' && waysOn(key) !== NONE,
  );
  // Hermes' setup lists many platforms that are never used, so those share one note.
  const groups = [
    ...exposed.filter((key) => inUse.includes(key)).map((key) => [key]),
    exposed.filter((key) => !inUse.includes(key)),
  ];
  for (const keys of groups) {
    if (keys[0] === undefined) continue;
    const ways = unionOf(keys, waysOn);
    yield {
      code: 'shell-exposed',
      severity: 'note',
      at: listPath(keys[0]),
      item: SHELL_TOOL,
      places: keys,
      message: say('finding.shell-exposed', { platforms: surfaceLabels(keys), tools: labelsOf(config, ways) }),
      fix: () => fixOf(say('fix.no-shell'), config, config, ...rowsOff(config, ways, keys)),
    };
  }
}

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

export const exposureRules: readonly Rule[] = [exposedShells, widerOwnLists];
