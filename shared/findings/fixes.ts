import { LOCAL_SURFACES } from '../catalog/names';
import type { Path } from '../config/data';
import { PATHS } from '../config/paths';
import { namesAt } from '../config/settings';
import type { Intent } from '../contract/intents';
import type { Action } from '../contract/views';
import { say, type Message } from '../messages';
import { editsBetween } from '../plan/edits';
import { goalOf, within, type Planned } from '../plan/goal';
import { planIntent } from '../plan/intent';
import { settle } from '../plan/settle';
import { write, writeNames } from '../plan/write';
import { nativeTools } from '../resolve/reach';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';

/** The pieces that fixes are made of. A scene that is `undefined` could not be planned. */

export const sceneAfter = (planned: Planned): Scene | undefined =>
  planned.kind === 'planned' ? planned.scene : undefined;

export const sceneWith = (scene: Scene, intents: readonly Intent[]): Scene | undefined =>
  intents.reduce<Scene | undefined>((next, intent) => next && sceneAfter(planIntent(next, intent)), scene);

/** The edit that leads to `after`, then further intents. Nothing if the planner would refuse any of it. */
export function fixOf(
  label: Message,
  scene: Scene,
  after: Scene | undefined,
  ...further: Intent[]
): Action | undefined {
  if (!after) return undefined;
  const edits = editsBetween(scene.state.data, after.state.data);
  const intents: Intent[] = edits.length > 0 ? [{ kind: 'edit', edits }, ...further] : further;
  const planned = sceneWith(scene, intents);
  return planned && planned !== scene ? { label, intents } : undefined;
}

export const turnedOff = (scene: Scene, surfaces: readonly string[], tools: ToolSet): Scene | undefined =>
  sceneAfter(settle(goalOf(scene, { off: within(surfaces, () => tools) }), scene));

/** An edit can switch on more than it names, as a list's first toolset does. This takes that back. */
function exactly(before: Scene, edited: Scene, asked: ToolSet = NONE): Scene | undefined {
  const gained = (surface: string): ToolSet => edited.on(surface).chosen & ~before.on(surface).chosen & ~asked;
  if (before.world.surfaces.every((surface) => gained(surface) === NONE)) return edited;
  const off = (surface: string): ToolSet =>
    gained(surface) | (LOCAL_SURFACES.includes(surface) ? gained('cli') & ~nativeTools(edited, surface) : NONE);
  return sceneAfter(settle(goalOf(edited, { off }), edited));
}

export const toolsOf = ({ registry }: Scene, names: readonly string[]): ToolSet =>
  unionOf(names, (name) => registry.gives(name) | (registry.members(name) & registry.registered));

/** Writes a list, which may give what its new names stand for and nothing else. */
export const withList = (scene: Scene, at: Path, names: readonly string[], asked = NONE): Scene | undefined =>
  exactly(scene, writeNames(scene, at, [...new Set(names)]), asked);

export function withNameReplaced(scene: Scene, at: Path, name: string, by: readonly string[] = []): Scene | undefined {
  const [section, key = ''] = at;
  const list = section === PATHS.lists[0] ? scene.listOf(key) : at === PATHS.disabled ? scene.disabled : undefined;
  const names = (list ?? namesAt(scene.data, at)).flatMap((other) => (other === name ? by : other));
  return withList(scene, at, names, toolsOf(scene, by));
}

export const removingName = (scene: Scene, at: Path, name: string): Action | undefined =>
  fixOf(say('fix.remove', { name }), scene, withNameReplaced(scene, at, name));

export const replacingName = (scene: Scene, at: Path, name: string, meant: string): Action | undefined =>
  fixOf(say('fix.write', { name: meant }), scene, withNameReplaced(scene, at, name, [meant]));

export const removingKey = (scene: Scene, at: Path): Action | undefined =>
  fixOf(say('fix.remove-key'), scene, exactly(scene, write(scene, at, undefined)));
