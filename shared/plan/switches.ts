import { surfaceLabel } from '../catalog/labels';
import { LOCAL_SURFACES } from '../catalog/names';
import { ALL_SURFACES, listSettingsOf, PATHS } from '../config/paths';
import type { IntentOf } from '../contract/intents';
import { whyImpossible } from '../explain/impossible';
import { say } from '../messages';
import { defaultBundle } from '../resolve/platform-names';
import { blockedOn, blockedTools, deniedEverywhere, impossibleOn, nativeTools } from '../resolve/reach';
import { listKeyOf } from '../resolve/surface';
import { covers, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { askedBy, EVERY_SERVER, unknownSurface, withoutFiltered, type Asked } from './asked';
import { block, optIntoKanban, optOutOfUnusedKanban, unblock } from './blocks';
import { deny, dropDenials } from './deny';
import { goalOf, within, type Planned } from './goal';
import { keepPlaces, retakePlaces } from './places';
import { refuse } from './refusal';
import { settle, type Manner } from './settle';
import { differ } from './write';

type Switch = IntentOf<'switch'>;

const finished = (planned: Planned, finish: (scene: Scene) => Scene): Planned =>
  planned.kind === 'planned' ? { ...planned, scene: finish(planned.scene) } : planned;

function switchOff(scene: Scene, asked: Asked, scope: readonly string[]): Planned {
  const goal = goalOf(scene, { off: within(scope, () => asked.tools) });
  const planned = settle(goal, scene, { singleToolOf: asked.single });
  return finished(planned, (after) => optOutOfUnusedKanban(after, asked.tools));
}

const lift = (scene: Scene, tools: ToolSet, { single }: Asked): Scene =>
  retakePlaces(unblock(scene, tools, single !== undefined), tools & blockedTools(scene));

/** A bundle is listed under its own name where that is exact, so that it follows later edits of the bundle. */
function listing(scene: Scene, { bundle }: Asked, scope: readonly string[]): Manner['suggestion'] {
  const keys = new Set(scope.map((surface) => listKeyOf(scene.world.catalog, surface)));
  return (key) =>
    bundle !== undefined && keys.has(key)
      ? [...new Set([...(scene.listOf(key) ?? [defaultBundle(scene, key)]), bundle])]
      : undefined;
}

function switchOn(scene: Scene, asked: Asked, scope: readonly string[], intent: Switch): Planned {
  const tools = withoutFiltered(scene, asked);
  const possible = within(scope, (surface) => tools & ~impossibleOn(scene, surface));
  const blocked = unionOf(scope, (surface) => possible(surface) & blockedOn(scene, surface));
  const isMetWithout = (skipped: ToolSet): boolean =>
    scope.every((surface) => covers(scene.on(surface).chosen, possible(surface) & ~skipped));

  if (blocked !== NONE && (intent.ifBlocked === undefined || (intent.ifBlocked === 'skip' && isMetWithout(blocked)))) {
    const instead = { label: say('action.unblock-here'), intents: [{ ...intent, ifBlocked: 'unblock' as const }] };
    const { name } = intent.target;
    const [first] = name === EVERY_SERVER ? scene.world.inventory.rowsIn(blocked) : [];
    return refuse('blocked', say('refusal.blocked', { name: first?.name ?? name }), instead);
  }
  const skipped = intent.ifBlocked === 'skip' ? blocked : NONE;
  const goal = goalOf(scene, { on: (surface) => possible(surface) & ~skipped });
  const lifted = lift(scene, blocked & ~skipped, asked);
  const start = optIntoKanban(lifted, unionOf(scope, goal.on));
  const planned = settle(goal, start, { singleToolOf: asked.single, suggestion: listing(scene, asked, scope) });

  const withheldOn = (after: Scene): string | undefined =>
    intent.surfaces.find((surface) =>
      overlaps(goal.on(surface), after.on(surface).chosen & ~after.on(surface).allowed),
    );
  const withheld = asked.single !== undefined && planned.kind === 'planned' ? withheldOn(planned.scene) : undefined;
  return withheld === undefined
    ? planned
    : refuse('needs-shell', say('refusal.needs-shell', { name: intent.target.name, platform: surfaceLabel(withheld) }));
}

/** CLI, TUI and Desktop change together when a setting that they share is written; the plugin can tell them apart. */
function changesSharedSettings(before: Scene, after: Scene): boolean {
  return [...listSettingsOf('cli'), PATHS.disabled, PATHS.servers].some((path) => differ(before, after, path));
}

export function planSwitch(scene: Scene, intent: Switch): Planned {
  const asked = unknownSurface(scene, intent.surfaces) ?? askedBy(scene, intent.target);
  if (asked.kind === 'refused') return asked;
  const hopeless = intent.surfaces.find((surface) => intent.on && covers(impossibleOn(scene, surface), asked.tools));
  if (hopeless !== undefined)
    return refuse('impossible', whyImpossible(scene, hopeless, intent.target.name, asked.tools));

  const plan = (scope: readonly string[]): Planned =>
    intent.on ? switchOn(scene, asked, scope, intent) : switchOff(scene, asked, scope);
  const sharers = LOCAL_SURFACES.filter(
    (surface) => !intent.surfaces.includes(surface) && !covers(nativeTools(scene, surface), asked.tools),
  );
  if (sharers.length === 0 || !intent.surfaces.some((surface) => LOCAL_SURFACES.includes(surface))) {
    return plan(intent.surfaces);
  }
  // What is already so for the named surfaces is no reason to change the others.
  const alone = plan(intent.surfaces);
  if (alone.kind === 'refused' || (alone.scene === scene && intent.on)) return alone;
  const together = plan([...intent.surfaces, ...sharers]);
  return together.kind === 'planned' && changesSharedSettings(scene, together.scene) ? together : alone;
}

function planBlock(scene: Scene, asked: Asked): Planned {
  const goal = goalOf(scene, { off: () => asked.tools });
  const blocked = block(scene, asked);
  // What none of Hermes' keys can say, the plugin denies, whether or not a platform has it today.
  const rest = asked.tools & blocked.registry.registered & ~blockedTools(blocked);
  const start = deny(blocked, ALL_SURFACES, rest, (row) => row !== asked.single);
  const planned = settle(goal, start, { denyEverywhere: asked.tools, singleToolOf: asked.single });
  return finished(planned, (after) => keepPlaces(scene, after, asked.tools));
}

function planUnblock(scene: Scene, asked: Asked): Planned {
  // A server that is blocked as a whole comes back with its filters.
  const passing = withoutFiltered(scene, asked);
  const tools = covers(blockedTools(scene), passing) ? passing : asked.tools;
  const lifted = dropDenials(lift(scene, tools, asked), ALL_SURFACES, (denial) => overlaps(denial.tools, tools));
  const stillDenied = deniedEverywhere(scene) & ~deniedEverywhere(lifted) & ~tools;
  const planned = settle(
    goalOf(scene, { may: () => tools }),
    deny(lifted, ALL_SURFACES, stillDenied, () => false),
  );
  return planned.kind === 'planned' && covers(blockedTools(planned.scene), tools)
    ? refuse('still-blocked', say('refusal.still-blocked'))
    : planned;
}

export function planEverywhere(scene: Scene, { target, to }: IntentOf<'everywhere'>): Planned {
  const asked = askedBy(scene, target);
  if (asked.kind === 'refused') return asked;
  if (to === 'blocked') return planBlock(scene, asked);
  if (to === 'unblocked') return planUnblock(scene, asked);
  const surfaces = scene.world.surfaces.filter((surface) => !covers(impossibleOn(scene, surface), asked.tools));
  return switchOn(scene, asked, surfaces, { kind: 'switch', target, surfaces, on: true, ifBlocked: 'unblock' });
}
