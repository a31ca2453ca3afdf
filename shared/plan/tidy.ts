import { getIn } from '../config/data';
import { listSettingsOf, PATHS } from '../config/paths';
import { denialsUnder } from '../resolve/denials';
import { isPlain, isRemoved } from '../resolve/platform-names';
import { blockedTools } from '../resolve/reach';
import { listKeys, surfacesReading } from '../resolve/surface';
import { overlaps } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import { dropDenials } from './deny';
import { FILLERS } from './list-repair';
import { differ, write, writeNames } from './write';

/** Takes back the edits of a draft that its later intents have made pointless. */

function agreeOn(a: Scene, b: Scene, surface: string): boolean {
  const [left, right] = [a.on(surface), b.on(surface)];
  const followsAlike = [...a.registry.custom.keys()].every((name) => left.names.has(name) === right.names.has(name));
  return (
    followsAlike && left.selected === right.selected && left.chosen === right.chosen && left.allowed === right.allowed
  );
}

function withSavedLists(saved: Scene, previous: Scene, start: Scene): Scene {
  const touched = listKeys(start).filter((key) =>
    listSettingsOf(key).some((path) => differ(previous, start, path) && differ(saved, previous, path)),
  );
  return touched.reduce((scene, key) => {
    const reverted = listSettingsOf(key).reduce(
      (next, path) => write(next, path, getIn(saved.state.data, path)),
      scene,
    );
    return surfacesReading(scene, key).every((surface) => agreeOn(scene, reverted, surface)) ? reverted : scene;
  }, start);
}

/** A list needs its filler only until it has a plain name of its own again. */
function withoutIdleFillers(saved: Scene, previous: Scene, start: Scene): Scene {
  return listKeys(start).reduce((scene, key) => {
    const isOwn = (name: string): boolean => !FILLERS.includes(name) || Boolean(saved.listOf(key)?.includes(name));
    const standsAlone = (each: Scene): boolean =>
      (each.listOf(key) ?? []).some((name) => isOwn(name) && isPlain(each, name) && !isRemoved(each, name));
    const list = scene.listOf(key) ?? [];
    if (list.every(isOwn) || standsAlone(previous) || !standsAlone(scene)) return scene;
    const shorter = writeNames(scene, [...PATHS.lists, key], list.filter(isOwn));
    return surfacesReading(scene, key).every((surface) => agreeOn(scene, shorter, surface)) ? shorter : scene;
  }, start);
}

function withoutIdleDenials(saved: Scene, start: Scene): Scene {
  if (!differ(saved, start, PATHS.pluginEntry)) return start;
  return start.world.surfaces.reduce(
    (scene, surface) =>
      dropDenials(
        scene,
        surface,
        ({ kind, name, tools }) =>
          !overlaps(tools, start.on(surface).selected) &&
          !denialsUnder(saved, surface).some((old) => old.kind === kind && old.name === name),
      ),
    start,
  );
}

export function tidy(saved: Scene, previous: Scene, after: Scene): Scene {
  if (previous === saved || after === previous) return after;
  const scene = withoutIdleDenials(saved, withoutIdleFillers(saved, previous, withSavedLists(saved, previous, after)));
  const isBack =
    scene.state.pluginInstalled === saved.state.pluginInstalled &&
    ![PATHS.customToolsets, PATHS.enabledPlugins].some((path) => differ(saved, scene, path)) &&
    blockedTools(scene) === blockedTools(saved) &&
    scene.world.surfaces.every((surface) => agreeOn(saved, scene, surface));
  return isBack ? saved : scene;
}
