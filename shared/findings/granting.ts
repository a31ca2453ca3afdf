import { targetNamed } from '../board/targets';
import { surfaceLabels } from '../catalog/labels';
import { KANBAN, NO_MCP, WILDCARDS } from '../catalog/names';
import { PATHS } from '../config/paths';
import type { Intent, Target } from '../contract/intents';
import type { Action } from '../contract/views';
import { say, type Message } from '../messages';
import { askedBy } from '../plan/asked';
import { goalOf } from '../plan/goal';
import { settle } from '../plan/settle';
import { addNames } from '../plan/write';
import { blockedTools, impossibleOn, nativeTools, rowTools, serverTools } from '../resolve/reach';
import { listKeyOf } from '../resolve/surface';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { fixOf, sceneAfter, toolsOf } from './fixes';
import { isKnownName, isToolsetName, labelsOf } from './names';
import { isListKey, keysOfInterest, type Subject } from './subject';
import { DEFAULT_BUNDLE, type Wish } from './wishes';

/** How far a config is from a wish, and the fix that gets it there. */

const targetsOf = (scene: Scene, { names }: Wish): Target[] =>
  [...new Set(names)]
    .flatMap((name) => targetNamed(scene, name) ?? [])
    .filter((target) => targetTools(scene, target) !== NONE);

function targetTools(scene: Scene, target: Target): ToolSet {
  const asked = askedBy(scene, target);
  return asked.kind === 'asked' ? asked.tools : NONE;
}

function wishedTools(scene: Scene, wish: Wish): ToolSet {
  const tools = unionOf(targetsOf(scene, wish), (target) => targetTools(scene, target));
  return wish.sense === 'only' ? tools | toolsOf(scene, wish.names) : tools;
}

function scopeOf(subject: Subject, { surface, sense }: Wish): string[] {
  const { world } = subject.scene;
  if (surface === undefined && sense === 'never') return [...world.surfaces];
  const keys = surface === undefined ? keysOfInterest(subject) : [surface];
  return world.surfaces.filter((each) => keys.includes(each) || keys.includes(listKeyOf(world.catalog, each) ?? each));
}

/** The tools that a surface has against the wish. A list of toolsets says nothing about MCP servers unless it names one. */
function excess(scene: Scene, wish: Wish, tools: ToolSet, surface: string): ToolSet {
  const { chosen } = scene.on(surface);
  if (wish.sense === 'never') return chosen & tools;
  // Beside the default bundle, a name adds to the usual tools and takes none away.
  if (wish.surface === undefined && wish.names.includes(DEFAULT_BUNDLE)) return NONE;
  const servers = serverTools(scene);
  const spared = wish.names.includes(NO_MCP) || (tools & servers) !== NONE ? NONE : servers;
  const kanban = wish.surface === undefined ? rowTools(scene, KANBAN) : NONE;
  return chosen & ~tools & ~spared & ~kanban & ~nativeTools(scene, surface);
}

/** The toolsets that it names and a surface lacks. A list that Hermes does read is never widened for one that it ignores. */
function lack(scene: Scene, wish: Wish, surface: string): ToolSet {
  const key = listKeyOf(scene.world.catalog, surface);
  if (wish.sense === 'never' || key !== (wish.surface ?? 'cli') || scene.listOf(key)) return NONE;
  const named = wish.names.filter((name) => name !== KANBAN && scene.world.inventory.rows.has(name));
  const tools = unionOf(named, (name) => rowTools(scene, name));
  return tools & ~scene.on(surface).chosen & ~impossibleOn(scene, surface) & ~blockedTools(scene);
}

/** The same names in a real list would bring these too. */
const addedToEveryList = (scene: Scene, surface: string): ToolSet =>
  unionOf(scene.on(surface).names, ([name, { rule }]) =>
    rule === 'recently-shipped' || rule === 'plugin-default' ? rowTools(scene, name) : NONE,
  );

/** What happens in place of what the wishes ask for; nothing when they are met anyway. */
export function unmetBy(subject: Subject, wishes: readonly Wish[]): Message | undefined {
  const { scene } = subject;
  for (const wish of wishes) {
    const tools = wishedTools(scene, wish);
    const scope = scopeOf(subject, wish);
    const keptOn = (surface: string): ToolSet =>
      excess(scene, wish, tools, surface) & ~(wish.sense === 'only' ? addedToEveryList(scene, surface) : NONE);
    const keeping = scope.filter((surface) => keptOn(surface) !== NONE);
    const kept = unionOf(keeping, keptOn);
    if (kept !== NONE) {
      const labels = labelsOf(scene, kept);
      return say('finding.result.kept', { tools: labels, count: labels.length, platforms: surfaceLabels(keeping) });
    }
    const surface = wish.surface ?? 'cli';
    const named = unionOf(wish.sense === 'only' ? wish.names : [], (name) =>
      WILDCARDS.includes(name) ? scene.registry.gives(name) : rowTools(scene, name),
    );
    const missing = named & ~scene.on(surface).selected & ~impossibleOn(scene, surface);
    if (missing !== NONE) {
      return say('finding.result.missing', { tools: labelsOf(scene, missing), platforms: surfaceLabels([surface]) });
    }
  }
  return undefined;
}

function narrowed(subject: Subject, scene: Scene, wish: Wish): Scene | undefined {
  const tools = wishedTools(scene, wish);
  // With not one name understood, it would take every tool away.
  if (tools === NONE && wish.names.some((name) => name !== NO_MCP)) return undefined;
  const scope = scopeOf(subject, wish);
  const list = wish.names.filter((name) => name === NO_MCP || isToolsetName(scene, name));
  const goal = goalOf(scene, {
    on: (surface) => (scope.includes(surface) ? lack(scene, wish, surface) : NONE),
    off: (surface) => (scope.includes(surface) ? excess(scene, wish, tools, surface) : NONE),
  });
  const suggestion = (key: string) => (scope.includes(key) && isListKey(scene, key) ? list : undefined);
  return sceneAfter(settle(goal, scene, { suggestion }));
}

/** A name that nothing has may be a plugin's. In the real list of blocks it works if so, and has a finding if not. */
function withUnknownBlocks(scene: Scene, wishes: readonly Wish[]): Scene {
  const unknown = wishes
    .filter(({ sense, surface }) => sense === 'never' && surface === undefined)
    .flatMap(({ names }) => names.filter((name) => !isKnownName(scene, name)));
  return addNames(scene, PATHS.disabled, scene.disabled, unknown);
}

/** Carries the wishes out with the settings that work, from a scene that no longer has the ignored one. */
export function granting(subject: Subject, cleared: Scene, wishes: readonly Wish[]): Action | undefined {
  const after = wishes
    .filter(({ sense }) => sense === 'only')
    .reduce<Scene | undefined>(
      (scene, wish) => scene && narrowed(subject, scene, wish),
      withUnknownBlocks(cleared, wishes),
    );
  const switches = wishes
    .filter(({ sense }) => sense === 'never')
    .flatMap((wish) =>
      targetsOf(cleared, wish).map((target): Intent =>
        wish.surface === undefined
          ? { kind: 'everywhere', target, to: 'blocked' }
          : { kind: 'switch', target, surfaces: [wish.surface], on: false },
      ),
    );
  return fixOf(say('fix.grant'), subject.scene, after, ...switches);
}
