import { blockSets, columnSets, stateOf } from '../board/cells';
import { describeRow, describeTool } from '../board/layout';
import { ownListsByKey, resolveRun, type OwnList } from '../board/own-lists';
import { plannerOf } from '../board/planning';
import type { Situation } from '../board/situation';
import { tokensOf } from '../board/tokens';
import { getIn } from '../config/data';
import { listAt } from '../config/settings';
import { CELL, TICK, type CellState } from '../contract/cells';
import type { Explanation, Note, Reason } from '../contract/views';
import { say, type MessageId } from '../messages';
import { isLocked } from '../plan/write';
import type { Row } from '../resolve/inventory';
import { countedTools } from '../resolve/reach';
import type { Resolution } from '../resolve/surface';
import type { ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import type { Cause, Question } from './cause';
import { settingChanges } from './changes';
import { whyImpossible } from './impossible';
import { cellNotes } from './notes';
import { prerequisiteCauses } from './prerequisites';
import { runCauses, runNotes } from './run';
import { selectionCauses } from './selection';
import { switchCauses } from './switches';
import { wayToChange } from './way-to-change';

const HEADINGS: Readonly<Record<CellState, MessageId>> = {
  [CELL.on]: 'heading.on',
  [CELL.unknown]: 'heading.on',
  [CELL.missing]: 'heading.missing',
  [CELL.mixed]: 'heading.mixed',
  [CELL.mixedUnenforced]: 'heading.mixed',
  [CELL.off]: 'heading.off',
  [CELL.blocked]: 'heading.blocked',
  [CELL.impossible]: 'heading.impossible',
  [CELL.unenforced]: 'heading.unenforced',
};

/** One cell of the matrix. Without `resolve` it is the Block everywhere switch. */
interface Cell {
  readonly row: Row;
  readonly tools: ToolSet;
  readonly run?: OwnList;
  readonly resolve?: (scene: Scene) => Resolution;
}

function cellOf({ reading, saved }: Situation, scene: Scene, { target, surface }: Question): Cell | undefined {
  const { inventory, surfaces } = scene.world;
  const tool = target.kind === 'tool' ? inventory.tools.get(target.name) : undefined;
  const row = inventory.rows.get(target.kind === 'tool' ? (tool?.row ?? '') : target.name);
  if (!row) return undefined;
  const cell = { row, tools: tool?.bit ?? countedTools(scene, row) };
  if (surface === undefined) return cell;
  if (surfaces.includes(surface)) return { ...cell, resolve: (each) => each.on(surface) };
  const run = ownListsByKey(reading, saved.data).get(surface);
  return run && { ...cell, run, resolve: (each) => resolveRun(each, run) };
}

const stateIn = (situation: Situation, scene: Scene, { tools, resolve }: Cell): CellState =>
  stateOf(resolve ? columnSets(situation, scene, resolve(scene)) : blockSets(scene), tools);

function causesOf(situation: Situation, scene: Scene, cell: Cell): Cause[] {
  const { row, tools, run } = cell;
  const resolution = cell.resolve?.(scene);
  const switches = switchCauses(situation, scene, row, tools, resolution);
  if (!resolution) return switches;
  if (stateIn(situation, scene, cell) === CELL.impossible) {
    return [{ status: 'fail', message: whyImpossible(scene, resolution.surface, row.name, tools) }];
  }
  return [
    ...(run ? runCauses(scene, run, resolution, row, tools) : selectionCauses(scene, resolution, row, tools)),
    ...switches,
    ...prerequisiteCauses(situation, resolution, row, tools),
  ];
}

function notesOf(situation: Situation, scene: Scene, { row, tools, run, resolve }: Cell): Note[] {
  if (!resolve) return [];
  return run ? runNotes(scene, resolve(scene)) : cellNotes(situation, scene, resolve(scene), row, tools);
}

function withLine({ reading, saved }: Situation, { setting, item, ...reason }: Cause): Reason {
  if (!setting) return reason;
  if (isLocked(saved, setting))
    return { ...reason, detail: say('why.managed', { path: reading.home.overlay?.path ?? '' }) };
  if (getIn(saved.state.data, setting) === undefined) return reason;
  const index = item === undefined ? -1 : (listAt(saved.state.data, setting)?.indexOf(item) ?? -1);
  return { ...reason, line: reading.document.lineOf(setting, index < 0 ? undefined : index) };
}

export function explain(situation: Situation, question: Question): Explanation | undefined {
  const { before, after } = plannerOf(situation)(question.draft);
  const cell = cellOf(situation, after, question);
  if (!cell) return undefined;
  const { row, tools, run, resolve } = cell;
  const tool = question.target.kind === 'tool' ? after.world.inventory.tools.get(question.target.name) : undefined;
  const state = stateIn(situation, after, cell);
  const keyOf = ({ status, message }: Cause): string => JSON.stringify([status, message]);
  const savedCauses = new Set(causesOf(situation, before, cell).map(keyOf));
  return {
    state,
    heading: resolve ? say(HEADINGS[state]) : say('heading.everywhere', { blocked: String(TICK[state]) }),
    description: tool ? describeTool(tool) : describeRow(row),
    tokens: tokensOf(situation, tools),
    reasons: causesOf(situation, after, cell).map((cause) =>
      savedCauses.has(keyOf(cause))
        ? withLine(situation, cause)
        : { status: cause.status, message: cause.message, detail: cause.detail, unsaved: true },
    ),
    notes: notesOf(situation, after, cell),
    ...(run
      ? { howToChange: say(run.surface === 'cron' ? 'change.cron-job' : 'change.webhook-route') }
      : wayToChange(situation, question, state)),
    changes: settingChanges(before, after, question.surface),
  };
}
