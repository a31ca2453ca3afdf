import type { Host, Store, WriteOutcome } from '../host/host';
import { say } from '../messages';
import type { Plan } from '../plan/plan';
import { withoutPlugin } from '../plan/plugin';
import type { ResolvedConfig } from '../resolve/installation';
import { baselineAfter, configAt } from './baseline';
import { historyIds, nextStamp, prune, readEntry, removeEntry, writeEntry, type HistoryEntry } from './entries';
import { areAlike } from './prompts';
import { markAccepted, readAccepted } from './accepted';
import { hasSettingsOf, toolSettingsOf } from './tool-settings';

/** Makes a save of the user's part of the accepted settings. Outside changes from before it remain drift. */
export async function noteOwnSave(store: Store, { before, after }: Pick<Plan, 'before' | 'after'>): Promise<void> {
  const accepted = await readAccepted(store);
  const baseline = accepted ? configAt(before, accepted) : before;
  const next = areAlike(baseline, before) ? after : baselineAfter(baseline, before, after);
  await (areAlike(next, after) ? markAccepted(store, after.state) : markAccepted(store, next.state, accepted?.seenAt));
}

const markMade = (store: Store, id: string, entry: HistoryEntry) =>
  writeEntry(store, id, { ...entry, pending: undefined });

/**
 * If Toolboard was killed just after it replaced the config, records that save as the user's own now. Returns whether
 * there was such a save.
 */
export async function finishInterruptedSave(store: Store, now: ResolvedConfig): Promise<boolean> {
  const id = (await historyIds(store)).at(-1) ?? '';
  const entry = await readEntry(store, id);
  const { data } = now.state;
  if (!entry?.pending || hasSettingsOf(entry.before, data) || !hasSettingsOf(entry.after, data)) return false;
  await noteOwnSave(store, { before: configAt(now, entry.before), after: configAt(now, entry.after) });
  await markMade(store, id, entry);
  return true;
}

function restoredBy({ intents }: Plan): string | undefined {
  const [only, ...others] = intents;
  return only?.kind === 'edit' && others.length === 0 ? only.restores : undefined;
}

/** Replaces the config, but only once its old tool settings are in the history, under `id`. */
export async function writeRecorded(
  host: Host,
  plan: Plan,
  change: Pick<HistoryEntry, 'diff' | 'effects' | 'textUndo'>,
  write: () => Promise<WriteOutcome>,
): Promise<WriteOutcome & { readonly id?: string }> {
  const { store } = host;
  const { before } = plan;
  // A config file outside any home has no folder for the plugin's files, so it is recorded as without the plugin.
  const after = host.place.home === undefined ? withoutPlugin(plan.after) : plan.after;
  await finishInterruptedSave(store, before);
  const { id, savedAt } = await nextStamp(store);
  const entry = {
    savedAt,
    before: toolSettingsOf(before.state),
    after: toolSettingsOf(after.state),
    ...change,
    restores: restoredBy(plan),
    pending: true,
  };
  const recorded = await writeEntry(store, id, entry);
  if (recorded.kind === 'failed') {
    const { message } = recorded;
    return { kind: 'failed', message: say('history.not-kept', { cause: message.values?.cause ?? message }) };
  }
  const outcome = await write();
  if (outcome.kind === 'done') {
    await noteOwnSave(store, { before, after });
    await markMade(store, id, entry);
    await prune(store, entry);
  } else if ((await readEntry(store, id))?.pending) {
    // An entry that is no longer pending belongs to another Toolboard, which saved in the same millisecond.
    await removeEntry(store, id);
  }
  return { ...outcome, id };
}
