import { changedPaths, getIn, isList, isMapping, isScalar, type Mapping, type Path, type Value } from '../config/data';
import { isToolSetting, PATHS, PLUGIN_NAME, startsWith } from '../config/paths';
import { namesAt } from '../config/settings';
import type { IntentOf } from '../contract/intents';
import { say } from '../messages';
import type { Scene } from '../resolve/world';
import { plannedAsIs, type Planned } from './goal';
import { lockedAmong, refuse } from './refusal';
import { write, writeNames } from './write';

export type Edit = IntentOf<'edit'>['edits'][number];

const isPluginList = (path: Path): boolean =>
  [PATHS.enabledPlugins, PATHS.disabledPlugins].some((list) => startsWith(path, list));
const namesPlugin = (value: Value | undefined): boolean => isList(value) && value.includes(PLUGIN_NAME);

const hasServerOf = (data: Mapping, path: Path): boolean =>
  !startsWith(path, PATHS.servers) || isMapping(getIn(data, path.slice(0, 2)));

/**
 * The edits that give `from` the tool settings of `to`. They hold nothing else, so the window may see them.
 * A server that `to` lacks keeps its settings.
 */
export function editsBetween(from: Mapping, to: Mapping): Edit[] {
  return changedPaths(from, to)
    .filter((path) => isToolSetting(path) && hasServerOf(to, path))
    .flatMap((path): Edit[] => {
      const value = getIn(to, path);
      if (isPluginList(path)) {
        return namesPlugin(value) === namesPlugin(getIn(from, path))
          ? []
          : [{ path: [...path], value: namesPlugin(value) ? [PLUGIN_NAME] : [] }];
      }
      if (value === undefined || isMapping(value)) return [{ path: [...path] }];
      return [{ path: [...path], value: isList(value) ? value.filter(isScalar) : value }];
    });
}

function applied(scene: Scene, { path, value }: Edit): Scene {
  if (!isPluginList(path)) return write(scene, path, value);
  // The other plugins in these lists are not ours to switch.
  const names = namesAt(scene.data, path);
  if (names.includes(PLUGIN_NAME) === namesPlugin(value)) return scene;
  return writeNames(
    scene,
    path,
    namesPlugin(value) ? [...names, PLUGIN_NAME] : names.filter((name) => name !== PLUGIN_NAME),
  );
}

export function planEdits(scene: Scene, { edits, dropDuplicates = [] }: IntentOf<'edit'>): Planned {
  const paths = [...edits.map(({ path }) => path), ...dropDuplicates];
  const isOurs = (path: Path): boolean =>
    isToolSetting(path) && !(isPluginList(path) && !isList(getIn(scene.state.data, path.slice(0, 2)) ?? []));
  const stray = paths.find((path) => !isOurs(path));
  if (stray) return refuse('not-ours', say('refusal.not-ours', { setting: stray.join('.') }));
  const locked = lockedAmong(scene, paths);
  if (locked) return locked;
  // A server that is gone must not come back as an entry with nothing but its filters.
  const hasServer = ({ path }: Edit): boolean => hasServerOf(scene.state.data, path);
  // Removals first: what was a mapping may become a list, or the other way round.
  const ordered = edits
    .filter(hasServer)
    .toSorted((a, b) => Number(a.value !== undefined) - Number(b.value !== undefined));
  const after = ordered.reduce(applied, scene);
  return plannedAsIs(scene, after);
}
