import { PATHS, startsWith } from '../../shared/config/paths';
import type { SaveDetail, SaveSummary } from '../../shared/contract/history';
import type { IntentOf } from '../../shared/contract/intents';
import { LAST_SEEN } from '../../shared/history/seen';
import { historyService } from '../../shared/history/service';
import { plainText } from '../../shared/messages/plain';
import type { Edit } from '../../shared/plan/edits';
import { apply, type ApplyOptions } from './apply';
import { open, unknownName, type Invocation, type Opened } from './context';
import { DRIFT_CHOICES, driftJson, driftOf } from './drift';
import { EXIT, print, printJson, Stop, warn, type Line } from './output';
import { diffLines, effectLines } from './review';

async function savedChange({ home }: Opened, id: string): Promise<SaveDetail> {
  const service = historyService(home);
  const detail = await service.savedChange({ id });
  if (detail) return detail;
  const { saves, damaged } = await service.history({});
  const ids = saves.map((save) => save.id);
  if (damaged.includes(id) || ids.includes(id)) throw new Stop(EXIT.usage, `The record of save ${id} is damaged.`);
  throw await unknownName('save', id, [...ids, LAST_SEEN]);
}

const titled = (title: string, lines: readonly Line[]): Line[] => [
  [{ text: title, style: 'yellow' }],
  ...(lines.length > 0 ? lines : ['No platform gained or lost a tool.']),
  '',
];

function titleOf({ id, savedAt, restores }: SaveSummary): string {
  const title = `${id}  ${savedAt}`;
  if (restores === undefined) return title;
  return restores === LAST_SEEN
    ? `${title}  put back what something else had changed`
    : `${title}  restored to before ${restores}`;
}

const jsonOf = ({ id, savedAt, effects, restores }: SaveSummary): object => ({ id, savedAt, effects, restores });

export interface HistoryOptions extends Invocation {
  readonly keep?: boolean;
  readonly dryRun?: boolean;
}

async function keep(opened: Opened, { dryRun, json }: HistoryOptions): Promise<number> {
  const drift = await driftOf(opened);
  // Also without drift, so that a home can be watched before its first save.
  const outcome = dryRun ? undefined : await historyService(opened.home).acceptDrift({});
  if (outcome?.kind === 'failed') throw new Stop(EXIT.refused, plainText(outcome.message), { code: 'not-saved' });
  const status = drift ? (dryRun ? 'dry-run' : 'saved') : 'unchanged';
  const endings = {
    saved: 'Kept.',
    'dry-run': 'Dry run: nothing was written.',
    unchanged: 'No change from outside Toolboard is waiting.',
  };
  if (json) printJson({ status, effects: drift?.effects ?? [] });
  else print([...effectLines(drift?.effects ?? []), endings[status]]);
  return EXIT.done;
}

export async function history(id: string | undefined, options: HistoryOptions): Promise<number> {
  if (options.keep && id !== undefined) throw new Stop(EXIT.usage, '--keep takes no ID.');
  if (options.dryRun && !options.keep) throw new Stop(EXIT.usage, '--dry-run needs --keep.');
  const opened = await open(options);
  if (options.keep) return keep(opened, options);
  if (id !== undefined) {
    const save = await savedChange(opened, id);
    if (options.json) printJson({ ...jsonOf(save), diff: save.diff });
    else print(titled(titleOf(save), [...effectLines(save.effects), ...diffLines(save.diff)]));
    return EXIT.done;
  }
  const [{ saves, damaged }, drift] = await Promise.all([historyService(opened.home).history({}), driftOf(opened)]);
  if (options.json) {
    printJson({
      history: saves.map(jsonOf),
      damaged,
      drift: drift ? driftJson(drift) : null,
    });
    return EXIT.done;
  }
  print([
    ...(drift
      ? titled(`Changed outside Toolboard since ${drift.since}`, [...effectLines(drift.effects), DRIFT_CHOICES])
      : []),
    ...saves.flatMap((save) => titled(titleOf(save), effectLines(save.effects))),
    ...damaged.map((each) => `The record of save ${each} is damaged.`),
    saves.length > 0
      ? 'toolboard history ID shows the diff; toolboard restore ID goes back to before that save.'
      : 'No saves yet.',
  ]);
  return EXIT.done;
}

/** Whether the restore is about the plugin, rather than about other settings in a home that has lost it. */
function turnsOnPlugin({ edits, restores }: IntentOf<'edit'>): boolean {
  const isPlugins = ({ path }: Edit): boolean => path[0] === 'plugins' || startsWith(path, PATHS.customToolsets);
  return restores === LAST_SEEN || edits.length === 0 || edits.some(isPlugins);
}

export async function restore(id: string, options: ApplyOptions): Promise<number> {
  const opened = await open(options);
  const intent = id === LAST_SEEN ? (await driftOf(opened))?.putBack : (await savedChange(opened, id)).restore;
  if (!intent) return apply(opened.home, [], options);
  if (options.installPlugin || (intent.needsPlugin && turnsOnPlugin(intent)))
    return apply(opened.home, [intent], options);
  if (intent.needsPlugin && options.plugin)
    warn('The plugin was at work then, and is gone. --install-plugin brings it back.');
  // Denials that nothing enforces come back as they were.
  return apply(opened.home, [intent], { ...options, plugin: false });
}
