import { nameLabels, surfaceLabels } from '../catalog/labels';
import { KANBAN } from '../catalog/names';
import type { Note } from '../contract/views';
import { say } from '../messages';
import { pickedBy } from '../plan/locks';
import type { Plan } from '../plan/plan';
import type { ResolvedConfig } from '../resolve/installation';
import { rowTools } from '../resolve/reach';
import { givenBy } from '../resolve/resolution';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { changeOn } from '../views/effects';
import { quiet, warning } from '../views/notes';
import { about } from './about';

const wholeRows = (config: ResolvedConfig, surface: string): string[] =>
  config.on(surface).locks.flatMap(({ rows }) => rows);

/** What a new or changed lock means beyond its list of tools. */
export function lockNotes(plan: Plan): Note[] {
  const { before, after, intents } = plan;
  const addedRows = (surface: string): string[] =>
    wholeRows(after, surface).filter((row) => !wholeRows(before, surface).includes(row));
  const keeping = after.surfaces.filter((surface) => addedRows(surface).length > 0);
  const rows = [...new Set(keeping.flatMap(addedRows))];
  const guessed = rows.filter((row) => overlaps(rowTools(after, row), after.unasked.nameless));
  const missed = (surface: string): ToolSet => {
    const { lockedOut } = after.on(surface);
    const last = intents.findLast(
      (intent) => 'target' in intent || ('surface' in intent && intent.surface === surface),
    );
    return last?.kind === 'lock' ? pickedBy(after, last) & lockedOut : NONE;
  };
  const [was, is] = [before.on('cli'), after.on('cli')];
  const stopsWorkers = overlaps(is.lockedOut, rowTools(after, KANBAN));
  const workers = say('lock.review.workers', { stops: String(stopsWorkers) });
  const kept = (surface: string): ToolSet =>
    changeOn(before, after, surface).locked ? givenBy(after.on(surface)) : NONE;
  return [
    ...about(plan, 'quiet', 'lock.review.keeps', kept),
    ...warning(
      rows.length > 0,
      say('lock.review.whole', { names: nameLabels(rows), count: rows.length, platforms: surfaceLabels(keeping) }),
    ),
    ...warning(guessed.length > 0, say('lock.review.guessed', { names: nameLabels(guessed) })),
    ...about(plan, 'warning', 'lock.review.missed', missed),
    ...(stopsWorkers ? warning : quiet)(is.locks.length > 0 && was.lockedOut !== is.lockedOut, workers),
  ];
}
