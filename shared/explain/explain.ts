import type { Column } from '../catalog/columns';
import { KANBAN } from '../catalog/names';
import { getIn } from '../config/data';
import { PATHS } from '../config/paths';
import { listAt } from '../config/settings';
import { CELL, isFixed, TICK, type CellState } from '../contract/cells';
import type { Explanation, Reason } from '../contract/views';
import { plannerOf } from '../home/planning';
import type { HomeSnapshot } from '../home/snapshot';
import { say, type MessageId } from '../messages';
import { isManaged } from '../plan/write';
import { whyImpossible } from '../resolve/impossible';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row, Tool } from '../resolve/inventory';
import { countedTools, impossibleOn } from '../resolve/reach';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import type { Obstacle } from '../resolve/causes';
import { whyBlocked } from '../resolve/why-off';
import { blockSets, columnSets, stateOf } from '../views/cells';
import { describeRow, describeTool } from '../views/layout';
import { costOf } from '../views/tokens';
import type { Cause, CellQuestion } from './cause';
import { settingChanges } from './changes';
import { failingCallCauses } from './failing-calls';
import { approvalAction, asksFirst, conditionCauses } from './conditions';
import { cellNotes } from './notes';
import { obstacleCause } from './obstacles';
import { prerequisiteCauses } from './prerequisites';
import { selectionCauses } from './selection';
import { sightingCauses } from './sighting';
import { wayToChange } from './way-to-change';

const HEADINGS: Readonly<Record<CellState, MessageId>> = {
  [CELL.on]: 'heading.on',
  [CELL.unknown]: 'heading.on',
  [CELL.missing]: 'heading.missing',
  [CELL.waiting]: 'heading.waiting',
  [CELL.mixed]: 'heading.mixed',
  [CELL.mixedUnenforced]: 'heading.mixed',
  [CELL.off]: 'heading.off',
  [CELL.blocked]: 'heading.blocked',
  [CELL.impossible]: 'heading.impossible',
  [CELL.unenforced]: 'heading.unenforced',
};

/** One cell of the matrix. Without a column it is the Block everywhere switch. */
interface Cell {
  readonly row: Row;
  readonly tool?: Tool;
  readonly tools: ToolSet;
  readonly column?: Column;
}

function cellOf(config: ResolvedConfig, { target, column: key }: CellQuestion): Cell | undefined {
  const tool = target.kind === 'tool' ? config.inventory.tools.get(target.name) : undefined;
  const row = config.inventory.rows.get(target.kind === 'tool' ? (tool?.row ?? '') : target.name);
  const column = key !== undefined && config.isColumn(key) ? config.column(key) : undefined;
  return row && (column || key === undefined)
    ? { row, tool, tools: tool?.bit ?? countedTools(config, row), column }
    : undefined;
}

const stateIn = (snapshot: HomeSnapshot, config: ResolvedConfig, { tools, column }: Cell): CellState =>
  stateOf(column ? columnSets(snapshot, config, config.on(column.key)) : blockSets(config), tools);

const NOT_BLOCKED: Cause = { status: 'pass', message: say('why.not-blocked') };
const KANBAN_ON: Cause = {
  status: 'pass',
  message: say('why.kanban-on'),
  setting: PATHS.topLevelToolsets,
  item: KANBAN,
};

function causesOf(snapshot: HomeSnapshot, config: ResolvedConfig, cell: Cell): Cause[] {
  const { row, tools, column } = cell;
  const resolution = column && config.on(column.key);
  const obstacles = resolution ? resolution.whyOff(tools) : whyBlocked(config, tools);
  const at = (stage: Obstacle['stage']): Cause[] =>
    obstacles.filter((each) => each.stage === stage).flatMap(obstacleCause(snapshot, config, tools, column));
  const blocks = at('everywhere').length > 0 ? at('everywhere') : [NOT_BLOCKED];
  if (!resolution) return blocks;
  if (tools !== NONE && covers(impossibleOn(config, column.platform) & ~resolution.selected, tools))
    return [{ status: 'fail', message: whyImpossible(config, column.platform, row.name, tools) }];
  const isOptedIn = row.name === KANBAN && overlaps(resolution.selected, tools) && !overlaps(resolution.hidden, tools);
  const unseen = tools & ~(snapshot.sightings.get(column.platform)?.given ?? NONE);
  return [
    ...sightingCauses(snapshot, resolution, tools),
    ...at('hermes'),
    ...selectionCauses(config, resolution, row, tools),
    ...at('list'),
    ...blocks,
    ...at('here'),
    ...conditionCauses(snapshot, config, resolution, tools),
    ...(isOptedIn ? [KANBAN_ON] : []),
    ...(unseen === NONE ? [] : prerequisiteCauses(snapshot, resolution, row, unseen)),
    ...failingCallCauses(snapshot, column.platform, row, tools),
  ];
}

function withLine(snapshot: HomeSnapshot, { setting, item, ...reason }: Cause): Reason {
  const { saved } = snapshot;
  if (!setting) return reason;
  if (isManaged(saved, setting))
    return { ...reason, detail: say('why.managed', { path: snapshot.facts.overlay?.path ?? '' }) };
  if (getIn(saved.state.data, setting) === undefined) return reason;
  const index = item === undefined ? -1 : (listAt(saved.state.data, setting)?.indexOf(item) ?? -1);
  return { ...reason, line: snapshot.document.lineOf(setting, index < 0 ? undefined : index) };
}

export function explain(snapshot: HomeSnapshot, question: CellQuestion): Explanation | undefined {
  const { before, after } = plannerOf(snapshot)(question.draft);
  const cell = cellOf(after, question);
  if (!cell) return undefined;
  const { row, tool, tools, column } = cell;
  const state = stateIn(snapshot, after, cell);
  const isUnasked = state === CELL.unknown && overlaps(after.unasked.tools, tools);
  const keyOf = ({ status, message }: Cause): string => JSON.stringify([status, message]);
  const savedCauses = new Set(causesOf(snapshot, before, cell).map(keyOf));
  const resolution = column && after.on(column.key);
  const needsApproval = resolution !== undefined && asksFirst(after, resolution, tools);
  return {
    state,
    needsApproval,
    approvalAction:
      resolution && !isFixed(state) ? approvalAction(after, resolution, question.target, tools) : undefined,
    heading: column
      ? say(isUnasked ? 'hermes.why.heading' : needsApproval && state === CELL.on ? 'heading.asks' : HEADINGS[state])
      : say('heading.everywhere', { blocked: String(TICK[state]) }),
    description: tool ? describeTool(tool) : describeRow(row),
    tokens: costOf(snapshot, tools, column && after.on(column.key)),
    reasons: causesOf(snapshot, after, cell).map((cause) =>
      savedCauses.has(keyOf(cause))
        ? withLine(snapshot, cause)
        : { status: cause.status, message: cause.message, detail: cause.detail, unsaved: true },
    ),
    notes: column ? cellNotes(snapshot, after, after.on(column.key), row, tools) : [],
    ...(column?.parent && isFixed(state)
      ? { howToChange: whyImpossible(after, column.key, (tool ?? row).name, tools) }
      : wayToChange(snapshot, question, state)),
    changes: settingChanges(before, after, question.column),
  };
}
