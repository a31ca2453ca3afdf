import type { Desk } from '../board/desk';
import type { Situation } from '../board/situation';
import { maskedDiff } from '../config/yaml/diff';
import { parseConfig } from '../config/yaml/parse';
import type { HistoryApi, SaveDetail, SaveSummary } from '../contract/history';
import { say, type Message } from '../messages';
import { editsBetween } from '../plan/edits';
import { driftSince } from './drift';
import { historyIds, readEntry, timeOf, type HistoryEntry } from './entries';
import { LAST_SEEN, markSeen, readSeen } from './seen';

function labelOf(restores = ''): Message | undefined {
  if (restores === LAST_SEEN) return say('history.restored.drift');
  const time = timeOf(restores);
  return Number.isNaN(time) ? undefined : say('history.restored', { time });
}

const summaryOf = (id: string, { savedAt, effects, restores }: HistoryEntry): SaveSummary => ({
  id,
  savedAt,
  effects,
  restores,
  label: labelOf(restores),
});

function detailOf({ saved }: Situation, id: string, entry: HistoryEntry): SaveDetail | null {
  const [before, after] = [parseConfig(entry.before), parseConfig(entry.after)];
  if (before.kind === 'problem' || after.kind === 'problem') return null;
  const edits = editsBetween(saved.state.data, before.document.data);
  const restore = edits.length > 0 ? ({ kind: 'edit', edits, restores: id } as const) : undefined;
  return { ...summaryOf(id, entry), diff: maskedDiff(before.document, after.document), restore };
}

export function historyService(desk: Desk): HistoryApi {
  const { store, place } = desk.host;
  // A finished entry never changes, and holds two whole configs: each is read once.
  const summaries = new Map<string, SaveSummary>();

  /** The config as the next save found it, or else as it is now. */
  const textAfter = async (nextId?: string): Promise<string | null | undefined> =>
    nextId === undefined ? desk.answer(({ reading }) => reading.file.text) : (await readEntry(store, nextId))?.before;

  async function readSummary(id: string, nextId?: string): Promise<SaveSummary | 'damaged' | 'not-made'> {
    const known = summaries.get(id);
    if (known) return known;
    const entry = await readEntry(store, id);
    if (!entry) return 'damaged';
    const summary = summaryOf(id, entry);
    if (entry.pending) return (await textAfter(nextId)) === entry.before ? 'not-made' : summary;
    summaries.set(id, summary);
    return summary;
  }

  return {
    async history() {
      const ids = (await historyIds(store)).toReversed();
      const read = await Promise.all(ids.map((id, at) => readSummary(id, ids[at - 1])));
      return {
        saves: read.filter((save) => typeof save === 'object'),
        damaged: ids.filter((_, at) => read[at] === 'damaged'),
      };
    },
    async savedChange({ id }) {
      const entry = await readEntry(store, id);
      return entry ? desk.answer((situation) => detailOf(situation, id, entry)) : null;
    },
    drift: () =>
      desk.answer(async (situation) => {
        const seen = await readSeen(store);
        if (seen) return (await driftSince(store, situation, seen)) ?? null;
        // Beside a lone file, nothing is left until the user saves.
        const { file } = situation.reading;
        if (file.exists && !file.readOnly && place.home !== undefined)
          await markSeen(store, situation.saved.state.data);
        return null;
      }),
    acceptDrift: () => desk.answer(({ saved }) => markSeen(store, saved.state.data)),
  };
}
