// Two releases have different inventories, so their tools are compared by name, and not as sets of bits.
import { labelOfKey, nameLabels, toolLabels } from '../catalog/labels';
import { RENAMED_TOOLS } from '../catalog/names';
import { isVerified } from '../catalog/releases';
import { ALL_COLUMNS } from '../config/paths';
import type { ReleaseComparison } from '../contract/releases';
import type { Effect, Note } from '../contract/views';
import { asEnforced } from '../home/enforcement';
import type { HomeSnapshot } from '../home/snapshot';
import { say, sentences } from '../messages';
import { distinctColumns } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { givenBy } from '../resolve/resolution';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { columnsThatCount } from '../views/columns';
import { quiet, warning } from '../views/notes';
import { requestTokens } from '../views/tokens';

const namesIn = ({ saved }: HomeSnapshot, tools: ToolSet): string[] =>
  saved.inventory.toolsIn(tools).map(({ name }) => name);

const enforcedOn = (snapshot: HomeSnapshot, column: string) => asEnforced(snapshot, snapshot.saved.on(column));

const without = (names: readonly string[], others: readonly string[]): string[] => {
  const unwanted = new Set(others);
  return names.filter((name) => !unwanted.has(name));
};

/** The tools that one list has under an old name and the other under the new, as `[name in from, name in to]`. */
function renamesBetween(from: readonly string[], to: readonly string[]): (readonly [string, string])[] {
  return Object.entries(RENAMED_TOOLS)
    .flatMap(([old, current]) => [[old, current] as const, [current, old] as const])
    .filter(([was, is]) => from.includes(was) && to.includes(is));
}

/**
 * The toolsets that `before` comes with and `after` does not. A list may still name them, in case a plugin adds them.
 */
function droppedRows(before: HomeSnapshot, after: HomeSnapshot): Row[] {
  const hasTools = (row?: Row) => row?.tools.some(({ knownAs }) => knownAs === 'listed');
  const rows = [...before.saved.inventory.rows.values()];
  return rows.filter((row) => hasTools(row) && !hasTools(after.saved.inventory.rows.get(row.name)));
}

/** The tools that a column has under `snapshot`, leaving out the unknown tools of toolsets that only `other` has. */
function toolsOn(snapshot: HomeSnapshot, other: HomeSnapshot, column: string): string[] {
  const { rows } = snapshot.saved.inventory;
  const absent = unionOf(droppedRows(other, snapshot), ({ name }) => rows.get(name)?.standIn ?? NONE);
  return namesIn(snapshot, givenBy(enforcedOn(snapshot, column)) & ~absent);
}

function effectOn(before: HomeSnapshot, after: HomeSnapshot, column: string): Effect {
  const tokensIn = (snapshot: HomeSnapshot) => requestTokens(snapshot, snapshot.saved.on(column));
  const [was, is] = [toolsOn(before, after, column), toolsOn(after, before, column)];
  const tokens = tokensIn(after) - tokensIn(before);
  return { columns: [column], gained: without(is, was), lost: without(was, is), tokens, limits: [] };
}

function withoutRenames(effect: Effect): Effect {
  const renamed = renamesBetween(effect.lost, effect.gained).flat();
  return { ...effect, gained: without(effect.gained, renamed), lost: without(effect.lost, renamed) };
}

/** Puts the columns that change alike together, and leaves out those that do not change. */
function grouped(effects: readonly Effect[]): Effect[] {
  const groups = new Map<string, Effect>();
  for (const effect of effects.filter(({ gained, lost }) => gained.length + lost.length > 0)) {
    const key = JSON.stringify([effect.gained, effect.lost]);
    const alike = groups.get(key);
    groups.set(key, alike ? { ...alike, columns: [...alike.columns, ...effect.columns] } : effect);
  }
  return [...groups.values()];
}

/** By lock, the tools that Hermes would newly select in some column and that the plugin would withhold there. */
function keptOutByLocks(before: HomeSnapshot, after: HomeSnapshot, columns: readonly string[]) {
  const byLock = new Map<string, Set<string>>();
  for (const column of columns) {
    const { selected, hidden, allowed, locks } = enforcedOn(after, column);
    const old = before.saved.on(column);
    const had = namesIn(before, old.selected & ~old.hidden);
    for (const { key, lockedOut } of locks) {
      const withheld = namesIn(after, selected & ~hidden & ~allowed & lockedOut);
      const fresh = without(withheld, [...had, ...renamesBetween(had, withheld).flat()]);
      if (fresh.length > 0) byLock.set(key, new Set([...(byLock.get(key) ?? []), ...fresh]));
    }
  }
  return [...byLock].map(([lock, tools]) => ({ lock, tools: [...tools] }));
}

function notesOn(before: HomeSnapshot, after: HomeSnapshot, comparison: Omit<ReleaseComparison, 'notes'>): Note[] {
  const { from, to, highlights, renamed, keptOut } = comparison;
  const gainsWithoutLock = ({ columns, gained }: Effect): boolean =>
    gained.length > 0 && columns.some((key) => after.saved.on(key).locks.length === 0);
  const renames = [...new Set(Object.values(renamed))].map((current) => {
    const old = Object.keys(renamed).filter((name) => renamed[name] === current);
    return say('releases.rename', { old: nameLabels(old), count: old.length, current });
  });
  const lost = new Set(highlights.flatMap((effect) => effect.lost));
  const dropped = droppedRows(before, after).filter(({ tools }) => tools.some(({ name }) => lost.has(name)));
  const unverified = [...new Set([from, to])].filter((version) => !isVerified(version));
  return [
    ...quiet(dropped.length > 0, say('releases.dropped', { to, toolsets: toolLabels(dropped), count: dropped.length })),
    ...keptOut.flatMap(({ lock, tools }) => {
      const values = { platform: labelOfKey(lock), tools: nameLabels(tools) };
      return quiet(true, say(lock === ALL_COLUMNS ? 'releases.kept-out.everywhere' : 'releases.kept-out', values));
    }),
    ...quiet(highlights.some(gainsWithoutLock), say('releases.lock-advice')),
    ...quiet(renames.length > 0, sentences(say('releases.renamed'), ...renames)),
    ...warning(unverified.length > 0, say('releases.unverified', { versions: unverified })),
  ];
}

export function compareReleases(before: HomeSnapshot, after: HomeSnapshot): ReleaseComparison {
  const [from = '', to = ''] = [before, after].map(({ saved }) => saved.catalog.hermesVersion);
  // A platform that only one of the releases has cannot be compared.
  const columns = distinctColumns(before.saved, after.saved).filter(
    (key) => before.saved.isColumn(key) && after.saved.isColumn(key),
  );
  const effects = columns.map((column) => effectOn(before, after, column));
  const inUse = columnsThatCount(before, before.saved);
  const ofInterest = effects.filter(({ columns: [key = ''] }) => inUse.includes(key) || before.saved.column(key).part);
  const comparison = {
    kind: 'compared',
    from,
    to,
    effects: grouped(effects),
    highlights: grouped(ofInterest.map(withoutRenames)),
    renamed: Object.fromEntries(effects.flatMap(({ lost, gained }) => renamesBetween(lost, gained))),
    keptOut: keptOutByLocks(before, after, columns),
    isVerified: isVerified(from) && isVerified(to),
  } as const;
  return { ...comparison, notes: notesOn(before, after, comparison) };
}
