import * as z from 'zod/mini';
import type { ConfigDocument } from '../config/document';
import { enablesPlugin } from '../config/settings';
import { maskedDiff } from '../config/yaml/diff';
import { parseConfig } from '../config/yaml/parse';
import type { Host, Store } from '../host/host';
import { readStored } from '../host/stored';
import { entryFields, format1File, format1Ids, readEntry, writeEntry, type HistoryEntry } from './entries';
import { markAccepted, readAccepted } from './accepted';
import { dataOf, toolSettingsOf, type ToolSettings } from './tool-settings';

/** An entry of format 1, which holds the whole config twice, secrets included. */
const format1Entry = z.object({ ...entryFields, before: z.string(), after: z.string() });

/** Format 1 does not say whether the plugin's files were there. Toolboard installs them whenever it enables it. */
const toolSettingsOfDocument = ({ data }: ConfigDocument): ToolSettings =>
  toolSettingsOf({ data, pluginInstalled: enablesPlugin(data) });

/** A format 1 entry converted to today's format, or undefined if it is absent or damaged. */
export async function readFormat1Entry(store: Store, id: string): Promise<HistoryEntry | undefined> {
  const entry = await readStored(store, format1File(id), 1, format1Entry);
  if (!entry) return undefined;
  const [before, after] = [parseConfig(entry.before), parseConfig(entry.after)];
  if (before.kind === 'problem' || after.kind === 'problem') return undefined;
  return {
    ...entry,
    before: toolSettingsOfDocument(before.document),
    after: toolSettingsOfDocument(after.document),
    diff: maskedDiff(before.document, after.document),
  };
}

/**
 * Rewrites one entry in today's format. The old file is removed only once the new one exists, so this can be
 * interrupted, or run by two Toolboards at once.
 */
async function migrateEntry(store: Store, id: string): Promise<void> {
  const entry = await readFormat1Entry(store, id);
  // A file that has disappeared is not damaged: another Toolboard may just have migrated it.
  if (!entry && (await store.read(format1File(id))) === undefined) return;
  const isMigrated = (await readEntry(store, id)) !== undefined || (await writeEntry(store, id, entry)).kind === 'done';
  if (isMigrated) await store.remove(format1File(id));
}

/** Rids a home of the secrets that an earlier Toolboard stored. What cannot be written is tried at the next start. */
export async function upgradeHistory(host: Host): Promise<void> {
  const { store } = host;
  const [ids, accepted] = await Promise.all([format1Ids(store), readAccepted(store)]);
  for (const id of ids) await migrateEntry(store, id);
  if (accepted && accepted.plugin === undefined) {
    const pluginInstalled = (await host.readHome()).plugin.state !== 'missing';
    await markAccepted(store, { data: dataOf(accepted), pluginInstalled }, accepted.seenAt);
  }
}
