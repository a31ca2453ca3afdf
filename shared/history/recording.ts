import type { Host, Store, WriteOutcome } from '../board/host';
import type { Reading } from '../board/reading';
import type { Mapping } from '../config/data';
import type { ConfigDocument } from '../config/document';
import { parseConfig } from '../config/yaml/parse';
import { say } from '../messages';
import { historyIds, nextStamp, prune, readEntry, removeEntry, writeEntry, type HistoryEntry } from './entries';
import { noteOwnSave } from './seen';

async function finish(store: Store, id: string, entry: HistoryEntry, before: Mapping, after: Mapping): Promise<void> {
  await noteOwnSave(store, before, after);
  await writeEntry(store, id, { ...entry, pending: undefined });
}

/** A Toolboard that was killed just after it replaced the config has not noted that save as its own. */
export async function finishInterruptedSave(store: Store, { text, data }: ConfigDocument): Promise<boolean> {
  const id = (await historyIds(store)).at(-1) ?? '';
  const entry = await readEntry(store, id);
  const before = entry?.pending && entry.after === text ? parseConfig(entry.before) : undefined;
  if (!entry || before?.kind !== 'parsed') return false;
  await finish(store, id, entry, before.document.data, data);
  return true;
}

/** Replaces the config, but only once its old text is in the history. */
export async function writeRecorded(
  host: Host,
  { file, document: old }: Reading,
  document: ConfigDocument,
  summary: Pick<HistoryEntry, 'effects' | 'restores'>,
): Promise<WriteOutcome> {
  const { store } = host;
  await finishInterruptedSave(store, old);
  const { id, savedAt } = await nextStamp(store);
  const entry = { savedAt, before: file.text, after: document.text, ...summary, pending: true };
  const recorded = await writeEntry(store, id, entry);
  if (recorded.kind === 'failed') {
    const { message } = recorded;
    return { kind: 'failed', message: say('history.not-kept', { cause: message.values?.cause ?? message }) };
  }
  const outcome = await host.writeConfig(document.text, file.revision);
  if (outcome.kind === 'done') {
    await finish(store, id, entry, old.data, document.data);
    await prune(store, document.text.length);
  } else if ((await readEntry(store, id))?.pending) {
    // Otherwise another Toolboard, which saved in the same millisecond, has made the entry its own.
    await removeEntry(store, id);
  }
  return outcome;
}
