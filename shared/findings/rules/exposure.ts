import { surfaceLabels } from '../../catalog/labels';
import { SHELL_TOOL } from '../../catalog/names';
import { rowsOff, waysRound } from '../../explain/ways-round';
import { say } from '../../messages';
import { rowTools } from '../../resolve/reach';
import { NONE, unionOf, type ToolSet } from '../../resolve/tool-set';
import { excessOf, ownLists, resolveRun } from '../../views/own-lists';
import { fixOf } from '../fixes';
import { labelsOf } from '../names';
import { keysOfInterest, listPath, type Rule, type Spot, type Subject } from '../subject';

/** Nothing here is a mistake, but each is worth knowing. */

/** These take their prompts from the user alone. */
const PRIVATE = ['cli', 'cron', 'acp'];

function* exposedShells(subject: Subject): Iterable<Spot> {
  const { config, inUse } = subject;
  const shell = rowTools(config, SHELL_TOOL);
  const waysOn = (key: string): ToolSet =>
    (config.on(key).chosen & config.inventory.setOf([SHELL_TOOL])) | waysRound(subject.snapshot, config, key, shell);
  const exposed = keysOfInterest(subject).filter((key) => !PRIVATE.includes(key) && waysOn(key) !== NONE);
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
  const lists = ownLists(snapshot, config.data).map((list) => ({
    ...list,
    extra: excessOf(config, resolveRun(config, list)),
  }));
  for (const surface of ['cron', 'webhook'] as const) {
    const wider = lists.filter((list) => list.surface === surface && list.extra !== NONE);
    if (wider.length === 0) continue;
    const setting = wider.find((list) => list.setting)?.setting;
    const tools = labelsOf(
      config,
      unionOf(wider, ({ extra }) => extra),
    );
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
