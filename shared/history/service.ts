import type { Desk } from '../board/desk';
import type { Situation } from '../board/situation';
import { maskedDiff } from '../config/yaml/diff';
import { parseConfig } from '../config/yaml/parse';
import type { HistoryApi, SaveDetail, SaveSummary } from '../contract/history';
import { editsBetween } from '../plan/edits';
import { driftFrom } from './drift';
import { historyIds, readEntry, type HistoryEntry } from './entries';
import { markSeen, readSeen } from './seen';

function detailOf({ saved }: Situation, id: string, { savedAt, effects, ...texts }: HistoryEntry): SaveDetail | null {
  const [before, after] = [parseConfig(texts.before), parseConfig(texts.after)];
  if (before.kind === 'problem' || after.kind === 'problem') return null;
  const edits = editsBetween(saved.state.data, before.document.data);
  const restore = edits.length > 0 ? ({ kind: 'edit', edits } as const) : undefined;
  return { id, savedAt, effects, diff: maskedDiff(before.document, after.document), restore };
}

export function historyService(desk: Desk): HistoryApi {
  const { store, place } = desk.host;
  // An entry never changes, and holds two whole configs: each is read once.
  const summaries = new Map<string, SaveSummary>();

  async function summaryOf(id: string): Promise<SaveSummary | undefined> {
    const entry = summaries.get(id) ?? (await readEntry(store, id));
    if (entry) summaries.set(id, { id, savedAt: entry.savedAt, effects: entry.effects });
    return summaries.get(id);
  }

  return {
    async history() {
      const ids = (await historyIds(store)).toReversed();
      const saves = await Promise.all(ids.map(summaryOf));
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
