import { blockSets, columnSets, stateOf } from '../board/cells';
import { describeRow, describeTool } from '../board/layout';
import { plannerOf } from '../board/preview';
import { tokensOf, type Situation } from '../board/situation';
import { nameLabels } from '../catalog/labels';
import { getIn } from '../config/data';
import { listAt } from '../config/settings';
import { CELL, TICK, type CellState } from '../contract/cells';
import type { Intent, Target } from '../contract/intents';
import type { Explanation, Reason } from '../contract/views';
import { say, type MessageId } from '../messages';
import { isLocked } from '../plan/write';
import type { Row } from '../resolve/inventory';
import { countedTools } from '../resolve/reach';
import type { ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import type { Cause } from './cause';
import { settingChanges } from './changes';
import { cellNotes } from './notes';
import { prerequisiteCauses } from './prerequisites';
import { selectionCauses } from './selection';
import { switchCauses } from './switches';

export interface Question {
  readonly draft: readonly Intent[];
  readonly target: Target;
  /** Absent for the Block everywhere switch. */
  readonly surface?: string;
}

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

function causesOf(situation: Situation, scene: Scene, row: Row, tools: ToolSet, surface: string | undefined): Cause[] {
  const wasActive = situation.saved.pluginActive;
  if (surface === undefined) return switchCauses(scene, row, tools, wasActive);
  const resolution = scene.on(surface);
  const selection = selectionCauses(scene, resolution, row, tools);
  if (stateOf(columnSets(situation, scene, resolution), tools) === CELL.impossible) return selection;
  return [
    ...selection,
    ...switchCauses(scene, row, tools, wasActive, resolution),
    ...prerequisiteCauses(situation, resolution, row, tools),
  ];
}

function withLine({ reading, saved }: Situation, { setting, item, ...reason }: Cause): Reason {
  if (!setting) return reason;
  if (isLocked(saved, setting))
    return { ...reason, detail: say('why.managed', { path: reading.home.overlay?.path ?? '' }) };
  if (getIn(saved.state.data, setting) === undefined) return reason;
  const index = item === undefined ? -1 : (listAt(saved.state.data, setting)?.indexOf(item) ?? -1);
  return { ...reason, line: reading.document.lineOf(setting, index < 0 ? undefined : index) };
}

/** Plans the click that the user has not made yet, and says what it would write. */
function wayToChange(
  situation: Situation,
  question: Question,
  state: CellState,
): Pick<Explanation, 'howToChange' | 'action'> {
  const { draft, target, surface } = question;
  if (state === CELL.impossible) return { howToChange: say('change.impossible') };
  const on = TICK[state] === false;
  const intent: Intent =
    surface === undefined
      ? { kind: 'everywhere', target, to: TICK[state] === true ? 'unblocked' : 'blocked' }
      : { kind: 'switch', target, surfaces: [surface], on, ifBlocked: 'skip' };
  const planner = plannerOf(situation);
  const [now, then] = [planner(draft), planner([...draft, intent])];
  const refusal = then.refusals.find(({ index }) => index === draft.length);
  if (refusal)
    return {
      howToChange: refusal.code === 'blocked' ? say('change.blocked') : refusal.message,
      action: refusal.instead,
    };

  const verb = intent.kind === 'everywhere' ? intent.to : on ? 'on' : 'off';
  const settings = settingChanges(now.after, then.after, surface)
    .map(({ setting }) => setting.replace(/^plugins\.entries\.toolboard\.settings\./u, ''))
    .filter((setting) => !setting.startsWith('plugins.'));
  const usesPlugin = settings.some((setting) => setting.startsWith('disabled_tool'));
  const id = settings.length === 0 ? 'change.plain' : usesPlugin ? 'change.by-plugin' : 'change.by-setting';
  return {
    howToChange: say(id, { verb, settings: nameLabels(settings) }),
    action: { label: say('action.switch', { verb }), intents: [intent] },
  };
}

export function explain(situation: Situation, question: Question): Explanation | undefined {
  const { draft, target, surface } = question;
  const { before, after } = plannerOf(situation)(draft);
  const { inventory, surfaces } = after.world;
  const tool = target.kind === 'tool' ? inventory.tools.get(target.name) : undefined;
  const row = inventory.rows.get(target.kind === 'tool' ? (tool?.row ?? '') : target.name);
  if (!row || (surface !== undefined && !surfaces.includes(surface))) return undefined;

  const tools = tool?.bit ?? countedTools(after, row);
  const state = stateOf(
    surface === undefined ? blockSets(after) : columnSets(situation, after, after.on(surface)),
    tools,
  );
  const keyOf = ({ status, message }: Cause): string => JSON.stringify([status, message]);
  const savedCauses = new Set(causesOf(situation, before, row, tools, surface).map(keyOf));
  return {
    state,
    heading: surface === undefined ? say('heading.everywhere', { blocked: String(TICK[state]) }) : say(HEADINGS[state]),
    description: tool ? describeTool(tool) : describeRow(row),
    tokens: tokensOf(situation, tools),
    reasons: causesOf(situation, after, row, tools, surface).map((cause) =>
      savedCauses.has(keyOf(cause))
        ? withLine(situation, cause)
        : { status: cause.status, message: cause.message, detail: cause.detail, unsaved: true },
    ),
    notes: surface === undefined ? [] : cellNotes(situation, after, after.on(surface), row, tools),
    ...wayToChange(situation, question, state),
    changes: settingChanges(before, after, surface),
  };
}
