import {
  changedPaths,
  getIn,
  isList,
  isMapping,
  isScalar,
  sameValue,
  type Mapping,
  type Path,
  type Value,
} from '../config/data';
import { isToolSetting, PATHS, PLUGIN_NAME, startsWith } from '../config/paths';
import type { IntentOf } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { plannedAsIs, type Planned } from './goal';
import { managedAmong, refuse, type Refused } from './refusal';
import { addNames, dropName, write } from './write';

export type Edit = IntentOf<'edit'>['edits'][number];

const isPluginList = (path: Path): boolean =>
  [PATHS.enabledPlugins, PATHS.disabledPlugins].some((list) => startsWith(path, list));
const namesPlugin = (value: Value | undefined): boolean => isList(value) && value.includes(PLUGIN_NAME);

const flat = (value: Value | undefined): Edit['value'] =>
  isMapping(value) ? undefined : isList(value) ? value.filter(isScalar) : value;

const hasServerOf = (data: Mapping, path: Path): boolean =>
  !startsWith(path, PATHS.servers) || isMapping(getIn(data, path.slice(0, 2)));

/**
 * The edits that give `from` the tool settings of `to`. They hold no other setting, so no secret, and may be sent to
 * the window. A server that `to` lacks keeps its settings.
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
      return [value === undefined || isMapping(value) ? { path: [...path] } : { path: [...path], value: flat(value) }];
    });
}

export const withOldValues = ({ state }: ResolvedConfig, intent: IntentOf<'edit'>): IntentOf<'edit'> => ({
  ...intent,
  edits: intent.edits.map(({ path, value }) => ({
    path,
    value,
    was: isPluginList(path) ? undefined : flat(getIn(state.data, path)),
  })),
});

/**
 * Applies an edit to a list that something else has changed since: it removes and adds the items that it did before.
 */
function merged({ was, value }: Edit, now: Edit['value']): Edit['value'] {
  if (!Array.isArray(was) || !Array.isArray(value) || !Array.isArray(now)) return undefined;
  const isRemoved = (item: (typeof now)[number]): boolean => was.includes(item) && !value.includes(item);
  const added = value.filter((item) => !was.includes(item) && !now.includes(item));
  const place = now.findIndex(isRemoved);
  return now.toSpliced(place < 0 ? now.length : place, 0, ...added).filter((item) => !isRemoved(item));
}

/**
 * Fits an `edit` intent to the file as it is now, or refuses it if a setting has changed in a way that cannot be
 * merged.
 */
export function rebased({ state }: ResolvedConfig, intent: IntentOf<'edit'>): IntentOf<'edit'> | Refused {
  const edits: Edit[] = [];
  for (const edit of intent.edits) {
    const now = flat(getIn(state.data, edit.path));
    const fits = isPluginList(edit.path) || sameValue(now, edit.was) || sameValue(now, edit.value);
    const value = fits ? edit.value : merged(edit, now);
    if (!fits && !value) return refuse('conflict', say('refusal.conflict.setting', { setting: edit.path.join('.') }));
    edits.push({ ...edit, value });
  }
  return { ...intent, edits };
}

function applied(config: ResolvedConfig, { path, value }: Edit): ResolvedConfig {
  if (!isPluginList(path)) return write(config, path, value);
  // Toolboard adds or removes only its own name in the plugin lists, and leaves the other plugins alone.
  return namesPlugin(value) ? addNames(config, path, [PLUGIN_NAME]) : dropName(config, path, PLUGIN_NAME);
}

export function planEdits(
  config: ResolvedConfig,
  { edits, dropDuplicates = [], needsPlugin }: IntentOf<'edit'>,
): Planned {
  const paths = [...edits.map(({ path }) => path), ...dropDuplicates];
  const isOurs = (path: Path): boolean =>
    isToolSetting(path) && !(isPluginList(path) && !isList(getIn(config.state.data, path.slice(0, 2)) ?? []));
  const stray = paths.find((path) => !isOurs(path));
  if (stray) return refuse('not-ours', say('refusal.not-ours', { setting: stray.join('.') }));
  const managed = managedAmong(config, paths);
  if (managed) return managed;
  // Edits of a deleted server are dropped, or it would come back as an entry with nothing but its filters.
  const hasServer = ({ path }: Edit): boolean => hasServerOf(config.state.data, path);
  // Removals go first, so that a mapping can give way to a list at the same path, or the other way round.
  const ordered = edits
    .filter(hasServer)
    .toSorted((a, b) => Number(a.value !== undefined) - Number(b.value !== undefined));
  const after = ordered.reduce(applied, config);
  return plannedAsIs(config, needsPlugin ? config.configOf({ ...after.state, pluginInstalled: true }) : after);
}
