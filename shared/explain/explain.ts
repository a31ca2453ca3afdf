import { getIn } from '../config/data';
import { listAt } from '../config/settings';
import { CELL, TICK, type CellState } from '../contract/cells';
import type { Explanation, Note, Reason } from '../contract/views';
import { plannerOf } from '../home/planning';
import type { HomeSnapshot } from '../home/snapshot';
import { say, type MessageId } from '../messages';
import { isLocked } from '../plan/write';
import { whyImpossible } from '../resolve/impossible';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { countedTools } from '../resolve/reach';
import type { Resolution } from '../resolve/surface';
import type { ToolSet } from '../resolve/tool-set';
import { blockSets, columnSets, stateOf } from '../views/cells';
import { describeRow, describeTool } from '../views/layout';
import { ownListsByKey, resolveRun, type OwnList } from '../views/own-lists';
import { tokensOf } from '../views/tokens';
import type { Cause, CellQuestion } from './cause';
import { settingChanges } from './changes';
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
  readonly resolve?: (config: ResolvedConfig) => Resolution;
}

function cellOf(snapshot: HomeSnapshot, config: ResolvedConfig, { target, surface }: CellQuestion): Cell | undefined {
  const { saved } = snapshot;
  const { inventory, surfaces } = config;
  const tool = target.kind === 'tool' ? inventory.tools.get(target.name) : undefined;
  const row = inventory.rows.get(target.kind === 'tool' ? (tool?.row ?? '') : target.name);
  if (!row) return undefined;
  const cell = { row, tools: tool?.bit ?? countedTools(config, row) };
  if (surface === undefined) return cell;
  if (surfaces.includes(surface)) return { ...cell, resolve: (each) => each.on(surface) };
  const run = ownListsByKey(snapshot, saved.data).get(surface);
  return run && { ...cell, run, resolve: (each) => resolveRun(each, run) };
}

const stateIn = (snapshot: HomeSnapshot, config: ResolvedConfig, { tools, resolve }: Cell): CellState =>
  stateOf(resolve ? columnSets(snapshot, config, resolve(config)) : blockSets(config), tools);

function causesOf(snapshot: HomeSnapshot, config: ResolvedConfig, cell: Cell): Cause[] {
  const { row, tools, run } = cell;
  const resolution = cell.resolve?.(config);
  const switches = switchCauses(snapshot, config, row, tools, resolution);
  if (!resolution) return switches;
  if (stateIn(snapshot, config, cell) === CELL.impossible) {
    return [{ status: 'fail', message: whyImpossible(config, resolution.surface, row.name, tools) }];
  }
  return [
    ...(run ? runCauses(config, run, resolution, row, tools) : selectionCauses(config, resolution, row, tools)),
    ...switches,
    ...prerequisiteCauses(snapshot, resolution, row, tools),
  ];
}

function notesOf(snapshot: HomeSnapshot, config: ResolvedConfig, { row, tools, run, resolve }: Cell): Note[] {
  if (!resolve) return [];
  return run ? runNotes(config, resolve(config)) : cellNotes(snapshot, config, resolve(config), row, tools);
}

function withLine(snapshot: HomeSnapshot, { setting, item, ...reason }: Cause): Reason {
  const { saved } = snapshot;
  if (!setting) return reason;
  if (isLocked(saved, setting))
    return { ...reason, detail: say('why.managed', { path: snapshot.facts.overlay?.path ?? '' }) };
  if (getIn(saved.state.data, setting) === undefined) return reason;
  const index = item === undefined ? -1 : (listAt(saved.state.data, setting)?.indexOf(item) ?? -1);
  return { ...reason, line: snapshot.document.lineOf(setting, index < 0 ? undefined : index) };
}

export function explain(snapshot: HomeSnapshot, question: CellQuestion): Explanation | undefined {
  const { before, after } = plannerOf(snapshot)(question.draft);
  const cell = cellOf(snapshot, after, question);
  if (!cell) return undefined;
  const { row, tools, run, resolve } = cell;
  const tool = question.target.kind === 'tool' ? after.inventory.tools.get(question.target.name) : undefined;
  const state = stateIn(snapshot, after, cell);
  const keyOf = ({ status, message }: Cause): string => JSON.stringify([status, message]);
  const savedCauses = new Set(causesOf(snapshot, before, cell).map(keyOf));
  return {
    state,
    heading: resolve ? say(HEADINGS[state]) : say('heading.everywhere', { blocked: String(TICK[state]) }),
    description: tool ? describeTool(tool) : describeRow(row),
    tokens: tokensOf(snapshot, tools),
    reasons: causesOf(snapshot, after, cell).map((cause) =>
      savedCauses.has(keyOf(cause))
        ? withLine(snapshot, cause)
        : { status: cause.status, message: cause.message, detail: cause.detail, unsaved: true },
    ),
    notes: notesOf(snapshot, after, cell),
    ...(run
      ? { howToChange: say(run.surface === 'cron' ? 'change.cron-job' : 'change.webhook-route') }
      : wayToChange(snapshot, question, state)),
    changes: settingChanges(before, after, question.surface),
  };
}
