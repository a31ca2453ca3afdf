import { nameLabels } from '../catalog/labels';
import { HOST_PYTHON_TOOL, SHELL_TOOL } from '../catalog/names';
import type { Action, Note } from '../contract/views';
import { wayRoundNotes, waysRound } from '../explain/ways-round';
import { offeredBy, statusOn, type HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { EVERY_SERVER, targetTools } from '../plan/asked';
import type { Plan } from '../plan/plan';
import { SHELLS } from '../powers/detours';
import { blockedTools, impossibleOn, serverTools } from '../resolve/reach';
import { givenBy } from '../resolve/resolution';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { changeOn } from '../views/effects';
import { warning } from '../views/notes';
import { surfacesOf, surfacesThatCount } from '../views/surfaces';
import { placeLabels } from '../views/places';
import { about } from './about';
import { serverNotes } from './server-notes';

/** Where a plan gives more, or achieves less, than its list of tools suggests. */

function gainNotes(snapshot: HomeSnapshot, plan: Plan): Note[] {
  const { before, after } = plan;
  const { setOf } = after.inventory;
  const gained = (surface: string): ToolSet => changeOn(before, after, surface).gained;
  const newlyOffered = (surface: string): ToolSet =>
    offeredBy(snapshot, after.on(surface)) & ~offeredBy(snapshot, before.on(surface)) & ~gained(surface);
  const gone = (surface: string): ToolSet =>
    changeOn(before, after, surface).lost & impossibleOn(after, after.column(surface).platform);
  const hostPython = setOf([HOST_PYTHON_TOOL]);
  const shells = setOf(SHELLS) & ~hostPython;
  return [
    ...about(plan, 'warning', 'review.shell', (surface) =>
      after.column(surface).writers === 'people' ? gained(surface) & shells : NONE,
    ),
    ...about(plan, 'warning', 'review.webhook', (surface) =>
      after.column(surface).writers === 'services' ? gained(surface) : NONE,
    ),
    ...about(plan, 'warning', 'review.host-python', (surface) => newlyOffered(surface) & hostPython),
    ...about(plan, 'warning', 'review.one-way', gone),
  ];
}

/** A whole toolset that comes on and still cannot be used. */
function prerequisiteNotes(snapshot: HomeSnapshot, plan: Plan): Note[] {
  const { before, after } = plan;
  const { inventory } = after;
  return snapshot.capabilities.flatMap((capability) => {
    const idle = (surface: string): ToolSet => {
      const { gained } = changeOn(before, after, surface);
      const usable = unionOf(inventory.rowsIn(gained & offeredBy(snapshot, after.on(surface))), ({ set }) => set);
      return statusOn(capability, after.column(surface).platform) === 'missing'
        ? gained & ~usable & inventory.setOf(capability.tools)
        : NONE;
    };
    const { title, summary } = capability;
    return about(plan, 'quiet', 'review.not-offered', idle, { title, summary });
  });
}

/** What stays open in a column that is being closed. A change to many platforms speaks only of those in use. */
function stillOpenNotes(snapshot: HomeSnapshot, { before, after, intents }: Plan): Note[] {
  const { inventory } = after;
  const lost = (surface: string): ToolSet => changeOn(before, after, surface).lost;
  const losing = surfacesOf(snapshot).filter(({ key }) => lost(key) !== NONE);
  const surfaces = [
    ...losing
      .filter(({ suggested }) => suggested || losing.length <= after.readersOf('cli').length)
      .map(({ key }) => key),
    ...after.parts.filter((key) => !covers(lost(after.column(key).parent?.key ?? key), lost(key))),
  ];

  const ways = (surface: string): ToolSet => waysRound(snapshot, after, surface, lost(surface));
  const servers = (surface: string): ToolSet => givenBy(after.on(surface)) & serverTools(after);
  const isLockedDown = (surface: string): boolean =>
    intents.some((intent) => intent.kind === 'preset' && intent.surface === surface) ||
    (after.column(surface).writers === 'people' && overlaps(lost(surface), inventory.setOf([SHELL_TOOL])));
  const open = surfaces.filter((surface) => ways(surface) !== NONE);
  const serving = surfaces.filter((surface) => isLockedDown(surface) && servers(surface) !== NONE);
  const kept = unionOf(serving, servers);
  const names = inventory.rowsIn(kept).map(({ name, server = name }) => server);
  const message = say('review.servers-kept', {
    platforms: placeLabels(after, serving),
    servers: nameLabels(names),
    count: names.length,
  });
  const action: Action = {
    label: say('action.off-too', { count: names.length }),
    intents: [{ kind: 'switch', target: { kind: 'toolset', name: EVERY_SERVER }, surfaces: serving, on: false }],
  };
  return [...wayRoundNotes(after, open, unionOf(open, ways)), ...warning(kept !== NONE, message, action)];
}

/** Lifting a block leaves the choice to each platform's own settings, and some leave the tools out. */
function stillOffNotes(snapshot: HomeSnapshot, { after, intents }: Plan): Note[] {
  const targets = intents.flatMap((intent) =>
    intent.kind === 'everywhere' && intent.to === 'unblocked' ? [intent.target] : [],
  );
  return targets.flatMap((target) => {
    const tools = targetTools(after, target) & ~blockedTools(after);
    const surfaces = surfacesThatCount(snapshot, after).filter(
      (surface) => !covers(impossibleOn(after, surface), tools) && !overlaps(after.on(surface).chosen, tools),
    );
    return warning(
      surfaces.length > 0,
      say('review.still-off', { name: target.name, platforms: placeLabels(after, surfaces) }),
      {
        label: say('action.on-there'),
        intents: [{ kind: 'switch', target, surfaces, on: true, ifBlocked: 'skip' }],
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
