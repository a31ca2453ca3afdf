import { nameLabels, surfaceLabels } from '../../catalog/labels';
import { HOST_PYTHON_TOOL, LOCAL_SURFACES, SHELL_TOOL } from '../../catalog/names';
import type { Note } from '../../contract/views';
import { rowsOff, SHELLS, wayRoundNotes, waysRound } from '../../explain/ways-round';
import { say } from '../../messages';
import type { Plan } from '../../plan/plan';
import { impossibleOn, serverTools } from '../../resolve/reach';
import { NONE, overlaps, unionOf, type ToolSet } from '../../resolve/tool-set';
import { changeOn } from '../effects';
import { warning } from '../notes';
import { givenBy, offeredBy, statusOn, type Situation } from '../situation';
import { surfacesOf } from '../surfaces';
import { about } from './about';

/** Where a plan gives more, or achieves less, than its list of tools suggests. */

const hearsOthers = (surface: string): boolean => ![...LOCAL_SURFACES, 'acp', 'cron', 'webhook'].includes(surface);

function gainNotes(situation: Situation, plan: Plan): Note[] {
  const { before, after } = plan;
  const { setOf } = after.world.inventory;
  const gained = (surface: string): ToolSet => changeOn(before, after, surface).gained;
  const newlyOffered = (surface: string): ToolSet =>
    offeredBy(situation, after.on(surface)) & ~offeredBy(situation, before.on(surface)) & ~gained(surface);
  const gone = (surface: string): ToolSet => changeOn(before, after, surface).lost & impossibleOn(after, surface);
  const hostPython = setOf([HOST_PYTHON_TOOL]);
  const shells = setOf(SHELLS) & ~hostPython;
  return [
    ...about(plan, 'warning', 'review.shell', (surface) => (hearsOthers(surface) ? gained(surface) & shells : NONE)),
    ...about(plan, 'warning', 'review.webhook', (surface) => (surface === 'webhook' ? gained(surface) : NONE)),
    ...about(plan, 'warning', 'review.host-python', (surface) => newlyOffered(surface) & hostPython),
    ...about(plan, 'warning', 'review.one-way', gone),
  ];
}

/** A whole toolset that comes on and still cannot be used. */
function prerequisiteNotes(situation: Situation, plan: Plan): Note[] {
  const { before, after } = plan;
  const { inventory } = after.world;
  return situation.capabilities.flatMap((capability) => {
    const idle = (surface: string): ToolSet => {
      const { gained } = changeOn(before, after, surface);
      const usable = unionOf(inventory.rowsIn(gained & offeredBy(situation, after.on(surface))), ({ set }) => set);
      return statusOn(capability, surface) === 'missing' ? gained & ~usable & inventory.setOf(capability.tools) : NONE;
    };
    const { title, summary } = capability;
    return about(plan, 'quiet', 'review.not-offered', idle, { title, summary });
  });
}

/** What stays open on a platform that is being closed. A change to many platforms speaks only of those in use. */
function stillOpenNotes(situation: Situation, { before, after, intents }: Plan): Note[] {
  const { inventory } = after.world;
  const lost = (surface: string): ToolSet => changeOn(before, after, surface).lost;
  const losing = surfacesOf(situation).filter(({ key }) => lost(key) !== NONE);
  const surfaces = losing
    .filter(({ suggested }) => suggested || losing.length <= LOCAL_SURFACES.length)
    .map(({ key }) => key);

  const ways = (surface: string): ToolSet => waysRound(situation, after, surface, lost(surface));
  const servers = (surface: string): ToolSet => givenBy(after.on(surface)) & serverTools(after);
  const isLockedDown = (surface: string): boolean =>
    intents.some((intent) => intent.kind === 'preset' && intent.surface === surface) ||
    (hearsOthers(surface) && overlaps(lost(surface), inventory.setOf([SHELL_TOOL])));
  const open = surfaces.filter((surface) => ways(surface) !== NONE);
  const serving = surfaces.filter((surface) => isLockedDown(surface) && servers(surface) !== NONE);
  const kept = unionOf(serving, servers);
  const names = inventory.rowsIn(kept).map(({ name, server = name }) => server);
  const message = say('review.servers-kept', {
    platforms: surfaceLabels(serving),
    servers: nameLabels(names),
    count: names.length,
  });
  const action = { label: say('action.off-too', { count: names.length }), intents: rowsOff(after, kept, serving) };
  return [...wayRoundNotes(after, open, unionOf(open, ways)), ...warning(kept !== NONE, message, action)];
}

export const riskNotes = (situation: Situation, plan: Plan): Note[] => [
  ...gainNotes(situation, plan),
  ...stillOpenNotes(situation, plan),
  ...prerequisiteNotes(situation, plan),
];
