import { changedPaths, getIn, isList, isMapping, mappingAt, sameValue, type Path } from '../../config/data';
import { LIMIT_KINDS } from '../../config/limit-kinds';
import { keyMeantBy } from '../../config/meant-keys';
import { memoByIdentity } from '../../memo';
import { ALL_COLUMNS, PATHS, PLUGIN_SETTINGS, SETTING_NAMES, settingMeantAt, startsWith } from '../../config/paths';
import { isSecretFree } from '../../config/secret-free';
import { say } from '../../messages';
import { pathsUnder, write } from '../../plan/write';
import type { ResolvedConfig } from '../../resolve/installation';
import { fixOf } from '../fixes';
import { moved } from '../moving';
import { meantPlatform, otherPlugins } from '../names';
import { dotted, type RawFinding, type Subject } from '../subject';

/** The plugin's own settings under a misspelt key or on the wrong level, where the plugin does not look for them. */

interface Stray {
  readonly from: Path;
  /** Absent for a key that resembles no setting. */
  readonly to?: Path;
}

const rightPlaceOf = (name: string): Path => [...PLUGIN_SETTINGS, name];
const isColumnKey = (config: ResolvedConfig, key: string): boolean => key === ALL_COLUMNS || config.isColumn(key);

/** Inside a setting that is in its place: another that slid under it, and a misspelt `read` or `write`. */
function* straysInside(config: ResolvedConfig, setting: Path): Iterable<Stray> {
  for (const from of pathsUnder(config.data, setting)) {
    const key = from.at(-1) ?? '';
    if (SETTING_NAMES.includes(key)) yield { from, to: rightPlaceOf(key) };
    else if (sameValue(setting, PATHS.folders)) {
      const lists: string[] = LIMIT_KINDS.folders.reader.listsOf(key).map(([name]) => name);
      for (const list of mappingAt(config.data, from).keys()) {
        const meant = keyMeantBy(list, lists);
        if (meant !== list) yield { from: [...from, list], to: meant === undefined ? undefined : [...from, meant] };
      }
    }
  }
}

function* straysUnder(config: ResolvedConfig, path: Path): Iterable<Stray> {
  const meant = settingMeantAt(path);
  if (meant) {
    // In `settings: {telegram: {allowed_tools: […]}}` the column and the setting have changed places.
    const column = path.find((key) => isColumnKey(config, key));
    const to = [...rightPlaceOf(meant.name), ...(column === undefined ? [] : [column])];
    yield* sameValue(path, to) ? straysInside(config, path) : [{ from: path, to }];
    return;
  }
  const below = path.length > PLUGIN_SETTINGS.length + 1 ? [] : pathsUnder(config.data, path);
  const strays = below.flatMap((inner) => [...straysUnder(config, inner)]);
  const isUnknownSetting = path.length === PLUGIN_SETTINGS.length + 1 && startsWith(path, PLUGIN_SETTINGS);
  yield* strays.length === 0 && isUnknownSetting ? [{ from: path }] : strays;
}

/**
 * Hermes' users also write `disabled_tools` and the like at the top without meaning the plugin. `dead-key` has those.
 */
function straysAtTop(config: ResolvedConfig): Stray[] {
  return SETTING_NAMES.flatMap((name) => {
    const keys = [...mappingAt(config.data, [name]).keys()];
    const isOurs = /_tools(?:ets)?$/u.test(name)
      ? keys.some((key) => key.includes('/'))
      : keys.some((key) => isColumnKey(config, key) || meantPlatform(config, key) !== undefined);
    return isOurs ? [{ from: [name], to: rightPlaceOf(name) }] : [];
  });
}

const straysIn = memoByIdentity((config: ResolvedConfig): Stray[] => {
  const others = otherPlugins(config);
  const tops = pathsUnder(config.data, []).filter(([key = '']) => keyMeantBy(key, PLUGIN_SETTINGS) !== undefined);
  return [...tops.flatMap((path) => [...straysUnder(config, path)]), ...straysAtTop(config)].filter(
    ({ from, to }) =>
      !from.slice(0, PATHS.pluginEntry.length).some((key) => others.includes(key)) &&
      // Outside `settings`, a plain list such as `disabled_tools: [patch]` is a `dead-key`, whose fix does what it
      // says.
      (startsWith(from, PLUGIN_SETTINGS) ||
        isMapping(getIn(config.data, from)) ||
        to?.length !== PLUGIN_SETTINGS.length + 1),
  );
});

/** Whether a path is in a setting that this file's finding covers, so that no other rule need report it. */
export const isMisplaced = (config: ResolvedConfig, path: Path): boolean =>
  straysIn(config).some(({ from }) => startsWith(path, from) || startsWith(from, path));

/** A fix shows what it moves or removes, and one wrong indent can put a password among the settings. */
function holdsOnlyNames(config: ResolvedConfig, path: Path): boolean {
  return changedPaths(undefined, getIn(config.data, path), path).every((leaf) => {
    const value = getIn(config.data, leaf);
    return value === null || isMapping(value) || isSecretFree(leaf, isList(value) || typeof value === 'boolean');
  });
}

/** The first key on the way to a stray setting that is not the right one. */
const firstWrongKey = ({ from, to = PLUGIN_SETTINGS }: Stray): Path =>
  from.slice(0, from.findIndex((key, depth) => key !== to[depth]) + 1 || undefined);

function spotOf(config: ResolvedConfig, strays: readonly [Stray, ...Stray[]]): RawFinding {
  const [{ from, to }] = strays;
  const mended = () =>
    strays.reduce(
      (next, each) => (each.to ? moved(next, each.from, each.to) : write(next, each.from, undefined)),
      config,
    );
  const label = to ? say('misplaced.fix') : say('fix.remove-key');
  return {
    code: 'misplaced-setting',
    severity: 'warning',
    at: firstWrongKey(strays[0]),
    stage: 'copies',
    message: to
      ? say('misplaced.setting', { setting: dotted(from), meant: dotted(to), more: strays.length - 1 })
      : say('misplaced.unknown', { setting: dotted(from) }),
    fix: () => (strays.every((each) => holdsOnlyNames(config, each.from)) ? fixOf(label, config, mended()) : undefined),
  };
}

/** One finding for each wrong key, however many settings lie below it. */
export function misplacedSettings({ config }: Subject): RawFinding[] {
  const groups = new Map<string, [Stray, ...Stray[]]>();
  for (const stray of straysIn(config)) {
    const key = JSON.stringify(firstWrongKey(stray));
    groups.set(key, groups.has(key) ? [...groups.get(key)!, stray] : [stray]);
  }
  return [...groups.values()].map((strays) => spotOf(config, strays));
}
