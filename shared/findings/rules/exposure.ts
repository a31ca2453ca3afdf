import { excessOf, ownLists, resolveRun } from '../../board/own-lists';
import { surfaceLabels } from '../../catalog/labels';
import { SHELL_TOOL } from '../../catalog/names';
import { rowsOff, waysRound } from '../../explain/ways-round';
import { say } from '../../messages';
import { rowTools } from '../../resolve/reach';
import { NONE, unionOf, type ToolSet } from '../../resolve/tool-set';
import { fixOf } from '../fixes';
import { labelsOf } from '../names';
import { keysOfInterest, listPath, type Rule, type Spot, type Subject } from '../subject';

/** Nothing here is a mistake, but each is worth knowing. */

/** These take their prompts from the user alone. */
const PRIVATE = ['cli', 'cron', 'acp'];

function* exposedShells(subject: Subject): Iterable<Spot> {
  const { scene, inUse } = subject;
  const shell = rowTools(scene, SHELL_TOOL);
  const waysOn = (key: string): ToolSet =>
    (scene.on(key).chosen & scene.world.inventory.setOf([SHELL_TOOL])) |
    waysRound(subject.situation, scene, key, shell);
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
      message: say('finding.shell-exposed', { platforms: surfaceLabels(keys), tools: labelsOf(scene, ways) }),
      fix: () => fixOf(say('fix.no-shell'), scene, scene, ...rowsOff(scene, ways, keys)),
    };
  }
}

/** A job's name may be the start of its prompt, so jobs and routes are counted and not named. */
function* widerOwnLists({ situation, scene }: Subject): Iterable<Spot> {
  const lists = ownLists(situation.reading, scene.data).map((list) => ({
    ...list,
    extra: excessOf(scene, resolveRun(scene, list)),
  }));
  for (const surface of ['cron', 'webhook'] as const) {
    const wider = lists.filter((list) => list.surface === surface && list.extra !== NONE);
    if (wider.length === 0) continue;
    const setting = wider.find((list) => list.setting)?.setting;
    const tools = labelsOf(
      scene,
      unionOf(wider, ({ extra }) => extra),
    );
    const message = say(`finding.own-list-wider.${surface}`, { count: wider.length, tools });
    yield {
      code: 'own-list-wider',
      severity: 'note',
      at: listPath(surface),
      line: setting && situation.reading.document.lineOf(setting),
      message,
    };
  }
}

export const exposureRules: readonly Rule[] = [exposedShells, widerOwnLists];
