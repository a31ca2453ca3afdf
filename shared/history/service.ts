import type { Desk } from '../board/desk';
import type { Situation } from '../board/situation';
import { maskedDiff } from '../config/yaml/diff';
import { parseConfig } from '../config/yaml/parse';
import type { HistoryApi, SaveDetail, SaveSummary } from '../contract/history';
import { say, type Message } from '../messages';
import { editsBetween } from '../plan/edits';
import { driftFrom } from './drift';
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
  // An entry never changes, and holds two whole configs: each is read once.
  const summaries = new Map<string, SaveSummary>();

  async function readSummary(id: string): Promise<SaveSummary | undefined> {
    const entry = summaries.has(id) ? undefined : await readEntry(store, id);
    if (entry) summaries.set(id, summaryOf(id, entry));
    return summaries.get(id);
  }

  return {
    async history() {
      const ids = (await historyIds(store)).toReversed();
      const saves = await Promise.all(ids.map(readSummary));
      return { saves: saves.filter((save) => save !== undefined), damaged: ids.filter((_, at) => !saves[at]) };
    },
    async savedChange({ id }) {
      const entry = await readEntry(store, id);
      return entry ? desk.answer((situation) => detailOf(situation, id, entry)) : null;
    },
    drift: () =>
      desk.answer(async (situation) => {
        const seen = await readSeen(store);
        if (seen) return driftFrom(situation, seen) ?? null;
        // Beside a lone file, nothing is left until the user saves.
        const { file } = situation.reading;
        if (file.exists && !file.readOnly && place.home !== undefined)
          await markSeen(store, situation.saved.state.data);
        return null;
      }),
    acceptDrift: () => desk.answer(({ saved }) => markSeen(store, saved.state.data)),
  };
}
