import type { Host } from '../host/host';
import { format1Ids } from './entries';
import { migrateEntry } from './format-1';
import { markSeen, readSeen } from './seen';
import { dataOf } from './tool-settings';

/** Rids a home of the secrets that an earlier Toolboard stored. What cannot be written is tried at the next start. */
export async function upgradeHistory(host: Host): Promise<void> {
  const { store } = host;
  const [ids, seen] = await Promise.all([format1Ids(store), readSeen(store)]);
  for (const id of ids) await migrateEntry(store, id);
  if (seen && seen.plugin === undefined) {
    const pluginInstalled = (await host.readHome()).plugin.state !== 'missing';
    await markSeen(store, { data: dataOf(seen), pluginInstalled }, seen.seenAt);
  }
}
