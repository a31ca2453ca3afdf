import type { Mapping } from '../config/data';
import { PATHS, startsWith } from '../config/paths';
import { LAST_ACCEPTED, type Drift, type HistoryApi, type SaveDetail, type SaveSummary } from '../contract/history';
import { personNames } from '../gates/known-people';
import type { Home } from '../home/home';
import type { HomeSnapshot } from '../home/snapshot';
import { say, type Message } from '../messages';
import { editsBetween } from '../plan/edits';
import { withNames } from '../views/limit-changes';
import { goingBack } from './baseline';
import { driftSince } from './drift';
import { historyIds, readEntry, timeOf, type HistoryEntry } from './entries';
import { promptChanges } from './prompts';
import { markAccepted, readAccepted } from './accepted';
import { dataOf, editsBackTo, hasSettingsOf } from './tool-settings';
import { readFormat1Entry } from './upgrade';

function labelOf(restores = ''): Message | undefined {
  if (restores === LAST_ACCEPTED) return say('history.restored.drift');
  const time = timeOf(restores);
  return Number.isNaN(time) ? undefined : say('history.restored', { time });
}

const summaryOf = (id: string, { savedAt, effects, restores, before, after }: HistoryEntry): SaveSummary => ({
  id,
  savedAt,
  effects,
  prompts: promptChanges(dataOf(before), dataOf(after)),
  settings: editsBetween(dataOf(before), dataOf(after)).map(({ path }) => path.join('.')),
  restores,
  label: labelOf(restores),
});

function detailOf({ saved, place }: HomeSnapshot, id: string, entry: HistoryEntry): SaveDetail {
  const hadPlugin = entry.before.plugin === true && place.home !== undefined;
  const restore = goingBack(saved, editsBackTo(entry.before, saved.state.data), hadPlugin, id);
  const paths = restore?.edits.map(({ path }) => path) ?? [];
  const isAboutPlugin =
    paths.length === 0 || paths.some((path) => path[0] === 'plugins' || startsWith(path, PATHS.customToolsets));
  return {
    ...summaryOf(id, entry),
    diff: entry.diff,
    restore: restore && { ...restore, textUndo: entry.textUndo },
    isAboutPlugin,
  };
}

export function historyService(home: Home): HistoryApi {
  const { store, place } = home.host;
  // A finished entry never changes, so each is read once.
  const summaries = new Map<string, SaveSummary>();

  /**
   * Reads an entry in either format. One in format 1 is left only where the store could not be written to migrate it.
   */
  async function entryOf(id: string): Promise<HistoryEntry | undefined> {
    if (Number.isNaN(timeOf(id))) return undefined;
    return (await readEntry(store, id)) ?? readFormat1Entry(store, id);
  }

  /** The tool settings that followed a save: as the next save found them, or else as they are now. */
  async function dataAfter(nextId?: string): Promise<Mapping | null | undefined> {
    if (nextId === undefined) return home.answer(({ saved }) => saved.state.data);
    const next = await entryOf(nextId);
    return next && dataOf(next.before);
  }

  async function readSummary(id: string, nextId?: string): Promise<SaveSummary | 'damaged' | 'not-made'> {
    const known = summaries.get(id);
    if (known) return known;
    const entry = await entryOf(id);
    if (!entry) return 'damaged';
    const summary = summaryOf(id, entry);
    if (!entry.pending) summaries.set(id, summary);
    const data = entry.pending ? await dataAfter(nextId) : undefined;
    return data && hasSettingsOf(entry.before, data) ? 'not-made' : summary;
  }

  /** Looks up Hermes' names only if one of these changes is about people, since that reads every profile. */
  async function named<Change extends SaveSummary | Drift>(changes: readonly Change[]): Promise<readonly Change[]> {
    const limits = changes.flatMap(({ effects }) => effects.flatMap((effect) => effect.limits));
    const profiles = limits.some(({ people }) => people) && (await home.answer(home.profilesAround));
    if (!profiles) return changes;
    const nameOf = personNames(profiles);
    return changes.map((change) => withNames(change, nameOf));
  }

  return {
    async history() {
      const ids = (await historyIds(store)).toReversed();
      const read = await Promise.all(ids.map((id, at) => readSummary(id, ids[at - 1])));
      return {
        saves: await named(read.filter((save) => typeof save === 'object')),
        damaged: ids.filter((_, at) => read[at] === 'damaged'),
      };
    },
    async savedChange({ id }) {
      const entry = await entryOf(id);
      const detail = entry && (await home.answer((snapshot) => detailOf(snapshot, id, entry)));
      return detail ? (await named([detail]))[0]! : null;
    },
    drift: ({ peek }) =>
      home.answer(async (snapshot) => {
        const accepted = await readAccepted(store);
        const drift = accepted && (await driftSince(store, snapshot, accepted));
        if (drift) return (await named([drift]))[0]!;
        if (peek || accepted?.withTrust) return null;
        // With nothing accepted yet, the current settings become the accepted ones. For a config outside any home,
        // nothing is stored until the user saves.
        const { file } = snapshot;
        if (file.exists && !file.readOnly && place.home !== undefined)
          await markAccepted(store, snapshot.saved.state, accepted?.seenAt);
        return null;
      }),
    acceptDrift: () => home.answer(({ saved }) => markAccepted(store, saved.state)),
  };
}
