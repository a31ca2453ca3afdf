import type { PluginContext } from '@hermes/plugin-sdk';
import type { Draft, Intent } from '../../shared/contract/intents';
import { withColumnKeys, withSurfaceKeys } from '../../shared/contract/surface-keys';
import { bindDraft, useDraft } from '../state/draft';

/** Storing waits until a click and its result have been drawn. */
const STORE_AFTER_MS = 50;

const same = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
const twinIn = (draft: Draft, intent: Intent) => draft.find((each) => same(each, intent));

/**
 * A three-way merge of drafts: the other window's (`theirs`), with the steps that this window added and removed since
 * both had `base`.
 */
function merge(base: Draft, mine: Draft, theirs: Draft): Draft {
  const kept = theirs.flatMap((intent) => twinIn(mine, intent) ?? (twinIn(base, intent) ? [] : intent));
  return [...kept, ...mine.filter((intent) => !twinIn(base, intent) && !twinIn(theirs, intent))];
}

/**
 * Ties the draft to a config, and keeps it in Hermes Desktop's plugin storage until the returned function is called.
 * Hermes loads the plugin anew for each profile and window, but all windows have one storage, so they share a config's
 * draft.
 */
export function keepDraft(
  storage: PluginContext['storage'],
  { id, file }: { id: string; file: string },
  readHomeAgain: () => Promise<void>,
) {
  // The `1` in the key is the format of the stored intents.
  const key = `draft.1.${id}`;
  const stored = () => withColumnKeys(storage.get(key, [])) as Draft;
  const stopped = new AbortController();
  let base = stored();

  function exchange() {
    if (stopped.signal.aborted) return;
    const [mine, theirs] = [useDraft.getState().draft, stored()];
    base = same(theirs, base) ? mine : merge(base, mine, theirs);
    if (base.length === 0) storage.remove(key);
    else storage.set(key, withSurfaceKeys(base));
    if (!same(base, mine)) bindDraft(file, base);
  }

  // Takes over another window's change to the draft. The home is read again first: against an outdated reading, the new
  // step could seem to change nothing and be dropped.
  const follow = () => void (same(stored(), base) || readHomeAgain().then(exchange));

  bindDraft(file, base);
  window.addEventListener('storage', follow, { signal: stopped.signal });
  window.addEventListener('pagehide', exchange, { signal: stopped.signal });
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unsubscribe = useDraft.subscribe(() => {
    clearTimeout(timer);
    timer = setTimeout(exchange, STORE_AFTER_MS);
  });
  stopped.signal.addEventListener('abort', unsubscribe);
  return () => {
    exchange();
    stopped.abort();
  };
}
