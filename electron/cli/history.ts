import type { Drift, SaveDetail, SaveSummary } from '../../shared/contract/history';
import { driftSince } from '../../shared/history/drift';
import { LAST_SEEN, readSeen } from '../../shared/history/seen';
import { historyService } from '../../shared/history/service';
import { apply, type ApplyOptions } from './apply';
import { open, unknownName, type Invocation, type Opened } from './context';
import { EXIT, print, printJson, Stop, type Line } from './output';
import { diffLines, effectLines } from './review';

/** Unlike the window, the command line does not count as having looked. */
async function driftOf({ desk, situation }: Opened): Promise<Drift | undefined> {
  const seen = await readSeen(desk.host.store);
  return seen && driftSince(desk.host.store, situation, seen);
}

async function savedChange({ desk }: Opened, id: string): Promise<SaveDetail> {
  const service = historyService(desk);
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

export async function history(id: string | undefined, options: Invocation): Promise<number> {
  const opened = await open(options);
  if (id !== undefined) {
    const save = await savedChange(opened, id);
    if (options.json) printJson({ ...jsonOf(save), diff: save.diff });
    else print(titled(titleOf(save), [...effectLines(save.effects), ...diffLines(save.diff)]));
    return EXIT.done;
  }
  const [{ saves, damaged }, drift] = await Promise.all([historyService(opened.desk).history({}), driftOf(opened)]);
  if (options.json) {
    printJson({
      history: saves.map(jsonOf),
      damaged,
      drift: drift ? { since: drift.since, effects: drift.effects } : null,
    });
    return EXIT.done;
  }
  const putBack = `To put it back: toolboard restore ${LAST_SEEN}`;
  print([
    ...(drift
      ? titled(`Changed outside Toolboard since ${drift.since}`, [...effectLines(drift.effects), putBack])
      : []),
    ...saves.flatMap((save) => titled(titleOf(save), effectLines(save.effects))),
    ...damaged.map((each) => `The record of save ${each} is damaged.`),
    saves.length > 0
      ? 'toolboard history ID shows the diff; toolboard restore ID goes back to before that save.'
      : 'No saves yet.',
  ]);
  return EXIT.done;
}

export async function restore(id: string, options: ApplyOptions): Promise<number> {
  const opened = await open(options);
  const intent = id === LAST_SEEN ? (await driftOf(opened))?.putBack : (await savedChange(opened, id)).restore;
  // Denials that nothing enforced back then come back as they were.
  return apply(opened.desk, intent ? [intent] : [], { ...options, plugin: options.installPlugin ?? false });
}
