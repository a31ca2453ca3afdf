import { nameLabels } from '../catalog/labels';
import { HOST_PYTHON_TOOL, SHELL_TOOL } from '../catalog/names';
import type { Action, Note } from '../contract/views';
import { wayRoundNotes, waysRound } from '../explain/ways-round';
import { offeredBy } from '../home/offered';
import { statusOn, type HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { EVERY_SERVER, targetTools } from '../plan/target';
import type { Plan } from '../plan/plan';
import { SHELLS } from '../powers/detours';
import { toolsByPower } from '../resolve/powers';
import { blockedTools, impossibleOn, serverTools } from '../resolve/reach';
import { givenBy } from '../resolve/resolution';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { changeOn } from '../views/effects';
import { warning } from '../views/notes';
import { platformViews, columnsThatCount } from '../views/columns';
import { placeLabels } from '../views/places';
import { noteAbout } from './note-about';
import { serverNotes } from './server-notes';

/** Where a plan gives more, or achieves less, than its list of tools suggests. */

function gainNotes(snapshot: HomeSnapshot, plan: Plan): Note[] {
  const { before, after } = plan;
  const { setOf } = after.inventory;
  const gained = (column: string): ToolSet => changeOn(before, after, column).gained;
  const newlyOffered = (column: string): ToolSet =>
    offeredBy(snapshot, after.on(column)) & ~offeredBy(snapshot, before.on(column)) & ~gained(column);
  const gone = (column: string): ToolSet =>
    changeOn(before, after, column).lost & impossibleOn(after, after.column(column).platform);
  const hostPython = setOf([HOST_PYTHON_TOOL]);
  const shells = setOf(SHELLS) & ~hostPython;
  return [
    ...noteAbout(plan, 'warning', 'review.shell', (column) =>
      after.column(column).writers === 'people' ? gained(column) & shells : NONE,
    ),
    ...noteAbout(plan, 'warning', 'review.webhook', (column) =>
      after.column(column).writers === 'services' ? gained(column) : NONE,
    ),
    ...noteAbout(plan, 'warning', 'review.host-python', (column) => newlyOffered(column) & hostPython),
    ...noteAbout(plan, 'warning', 'review.one-way', gone),
  ];
}

/** Notes for toolsets that come on but cannot be used, because a capability is missing. */
function prerequisiteNotes(snapshot: HomeSnapshot, plan: Plan): Note[] {
  const { before, after } = plan;
  const { inventory } = after;
  return snapshot.capabilities.flatMap((capability) => {
    const idle = (column: string): ToolSet => {
      const { gained } = changeOn(before, after, column);
      const usable = unionOf(inventory.rowsIn(gained & offeredBy(snapshot, after.on(column))), ({ set }) => set);
      return statusOn(capability, after.column(column).platform) === 'missing'
        ? gained & ~usable & inventory.setOf(capability.tools)
        : NONE;
    };
    const { title, summary } = capability;
    return noteAbout(plan, 'quiet', 'review.not-offered', idle, { title, summary });
  });
}

/**
 * Warns of what stays reachable in a column that the user is closing, by another tool or an MCP server. A change to
 * many platforms mentions only the suggested ones.
 */
function stillOpenNotes(snapshot: HomeSnapshot, { before, after, intents }: Plan): Note[] {
  const { inventory } = after;
  const shell = inventory.setOf([SHELL_TOOL]);
  const powerful = unionOf(Object.values(toolsByPower(before)), (tools) => tools) | serverTools(before);
  /**
   * The tools that a column loses, if the change is meant to close it. Mere tidying gives none, such as unticking
   * `todo` anywhere or `browser` on the CLI.
   */
  function lost(column: string): ToolSet {
    const change = changeOn(before, after, column);
    const isForOthers = after.column(column).writers !== 'user' && change.gained === NONE;
    return overlaps(change.lost, isForOthers ? powerful | shell : shell) ? change.lost : NONE;
  }
  const losing = platformViews(snapshot).filter(({ key }) => lost(key) !== NONE);
  const columns = [
    ...losing
      .filter(({ suggested }) => suggested || losing.length <= after.readersOf('cli').length)
      .map(({ key }) => key),
    ...after.parts.filter((key) => !covers(lost(after.column(key).parent?.key ?? key), lost(key))),
  ];

  const ways = (column: string): ToolSet => waysRound(snapshot, after, column, lost(column));
  const servers = (column: string): ToolSet => givenBy(after.on(column)) & serverTools(after);
  const isLockedDown = (column: string): boolean =>
    intents.some((intent) => intent.kind === 'preset' && intent.column === column) ||
    (after.column(column).writers === 'people' && overlaps(lost(column), shell));
  const open = columns.filter((column) => ways(column) !== NONE);
  const serving = columns.filter((column) => isLockedDown(column) && servers(column) !== NONE);
  const kept = unionOf(serving, servers);
  const names = inventory.rowsIn(kept).map(({ name, server = name }) => server);
  const message = say('review.servers-kept', {
    platforms: placeLabels(after, serving),
    servers: nameLabels(names),
    count: names.length,
  });
  const action: Action = {
    label: say('action.off-too', { count: names.length }),
    intents: [{ kind: 'switch', target: { kind: 'toolset', name: EVERY_SERVER }, columns: serving, on: false }],
  };
  return [...wayRoundNotes(after, open, unionOf(open, ways)), ...warning(kept !== NONE, message, action)];
}

/**
 * Warns where an unblocked target stays off, because lifting a block leaves the choice to each platform's own settings.
 */
function stillOffNotes(snapshot: HomeSnapshot, { after, intents }: Plan): Note[] {
  const targets = intents.flatMap((intent) =>
    intent.kind === 'everywhere' && intent.to === 'unblocked' ? [intent.target] : [],
  );
  return targets.flatMap((target) => {
    const tools = targetTools(after, target) & ~blockedTools(after);
    const columns = columnsThatCount(snapshot, after).filter(
      (column) => !covers(impossibleOn(after, column), tools) && !overlaps(after.on(column).chosen, tools),
    );
    return warning(
      columns.length > 0,
      say('review.still-off', { name: target.name, platforms: placeLabels(after, columns) }),
      {
        label: say('action.on-there'),
        intents: [{ kind: 'switch', target, columns, on: true, ifBlocked: 'skip' }],
      },
    );
  });
}

export const riskNotes = (snapshot: HomeSnapshot, plan: Plan): Note[] => [
  ...gainNotes(snapshot, plan),
  ...stillOpenNotes(snapshot, plan),
  ...stillOffNotes(snapshot, plan),
  ...prerequisiteNotes(snapshot, plan),
  ...serverNotes(snapshot, plan),
];
