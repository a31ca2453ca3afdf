import { nameLabels, labelsOfKeys } from '../catalog/labels';
import { KANBAN } from '../catalog/names';
import { memo } from '../memo';
import { lockedBy } from '../contract/effects';
import type { Note } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { pickedBy } from '../plan/locks';
import type { Plan } from '../plan/plan';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { rowTools } from '../resolve/reach';
import { givenBy } from '../resolve/resolution';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { limitChangesOn } from '../views/limit-changes';
import { quiet, warning } from '../views/notes';
import { noteAbout } from './note-about';

const wholeRows = (config: ResolvedConfig, column: string): string[] =>
  config.on(column).locks.flatMap(({ rows }) => rows);

/** What a new or changed lock means beyond its list of tools. */
export function lockNotes(snapshot: HomeSnapshot, plan: Plan): Note[] {
  const { before, after, intents } = plan;
  const addedRows = (column: string): string[] =>
    wholeRows(after, column).filter((row) => !wholeRows(before, column).includes(row));
  const keeping = distinctColumns(after).filter((column) => {
    const { parent } = after.column(column);
    return addedRows(column).some((row) => !parent || !addedRows(parent.key).includes(row));
  });
  const rows = [...new Set(keeping.flatMap(addedRows))];
  const guessed = rows.filter((row) => overlaps(rowTools(after, row), after.unasked.nameless));
  const missed = (column: string): ToolSet => {
    const { lockedOut } = after.on(column);
    const last = intents.findLast((intent) => 'target' in intent || ('column' in intent && intent.column === column));
    return last?.kind === 'lock' ? pickedBy(after, last) & lockedOut : NONE;
  };
  const [was, is] = [before.on('cli'), after.on('cli')];
  const stopsWorkers = overlaps(is.lockedOut, rowTools(after, KANBAN));
  const workers = say('lock.review.workers', { stops: String(stopsWorkers) });
  const kept = memo((column: string): ToolSet =>
    lockedBy(limitChangesOn(before, after, column)) ? givenBy(after.on(column)) : NONE,
  );
  /** Names the tools that work today, and only counts those that lack a key or a program. */
  function keepsNote(tools: ToolSet): Note[] {
    const named = tools & ~snapshot.outOfReach('cli') || tools;
    const notSetUp = after.inventory.toolsIn(tools & ~named).length;
    return noteAbout(plan, 'quiet', 'lock.review.keeps', (key) => (kept(key) === tools ? named : NONE), { notSetUp });
  }
  return [
    // Locks that keep different tools get a sentence each.
    ...[...new Set(distinctColumns(before, after).map(kept))].flatMap(keepsNote),
    ...warning(
      rows.length > 0,
      say('lock.review.whole', { names: nameLabels(rows), count: rows.length, platforms: labelsOfKeys(keeping) }),
    ),
    ...warning(guessed.length > 0, say('lock.review.guessed', { names: nameLabels(guessed) })),
    ...noteAbout(plan, 'warning', 'lock.review.missed', missed),
    ...(stopsWorkers ? warning : quiet)(is.locks.length > 0 && was.lockedOut !== is.lockedOut, workers),
  ];
}
