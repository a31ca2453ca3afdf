import { getIn } from '../config/data';
import { kindsDeciding, LIMIT_KINDS } from '../config/limit-kinds';
import { listPath, listSettingsOf, PATHS } from '../config/paths';
import { denialsUnder } from '../resolve/denials';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { mayPassLocks } from '../resolve/locks';
import { isPlain, isRemoved } from '../resolve/platform-names';
import { blockedTools } from '../resolve/reach';
import { overlaps } from '../resolve/tool-set';
import { dropDenials } from './deny';
import { FILLERS } from './list-repair';
import { differ, write, writeNames } from './write';

/** Takes back the edits of a draft that its later intents have made pointless. */

function agreeOn(a: ResolvedConfig, b: ResolvedConfig, column: string): boolean {
  const [left, right] = [a.on(column), b.on(column)];
  const followsAlike = [...a.registry.custom.keys()].every((name) => left.names.has(name) === right.names.has(name));
  return (
    followsAlike &&
    String(left.limitKeys) === String(right.limitKeys) &&
    left.lockedOut === right.lockedOut &&
    mayPassLocks(a, left) === mayPassLocks(b, right) &&
    left.selected === right.selected &&
    left.chosen === right.chosen &&
    left.allowed === right.allowed
  );
}

function withSavedLists(saved: ResolvedConfig, previous: ResolvedConfig, start: ResolvedConfig): ResolvedConfig {
  const touched = start.listKeys.filter((key) =>
    listSettingsOf(key).some((path) => differ(previous, start, path) && differ(saved, previous, path)),
  );
  return touched.reduce((config, key) => {
    const reverted = listSettingsOf(key).reduce(
      (next, path) => write(next, path, getIn(saved.state.data, path)),
      config,
    );
    return config.readersOf(key).every((column) => agreeOn(config, reverted, column)) ? reverted : config;
  }, start);
}

/**
 * Removes a filler, such as `context_engine`, that the draft added to a list that now has a plain toolset name again.
 */
function withoutIdleFillers(saved: ResolvedConfig, previous: ResolvedConfig, start: ResolvedConfig): ResolvedConfig {
  return start.listKeys.reduce((config, key) => {
    const isOwn = (name: string): boolean => !FILLERS.includes(name) || Boolean(saved.listOf(key)?.includes(name));
    const standsAlone = (each: ResolvedConfig): boolean =>
      (each.listOf(key) ?? []).some((name) => isOwn(name) && isPlain(each, name) && !isRemoved(each, name));
    const list = config.listOf(key) ?? [];
    if (list.every(isOwn) || standsAlone(previous) || !standsAlone(config)) return config;
    const shorter = writeNames(config, listPath(key), list.filter(isOwn));
    return config.readersOf(key).every((column) => agreeOn(config, shorter, column)) ? shorter : config;
  }, start);
}

function withoutIdleDenials(saved: ResolvedConfig, start: ResolvedConfig): ResolvedConfig {
  if (!differ(saved, start, PATHS.pluginEntry)) return start;
  return start.platforms.reduce(
    (config, column) =>
      dropDenials(
        config,
        column,
        ({ kind, name, tools }) =>
          !overlaps(tools, start.on(column).selected) &&
          !denialsUnder(saved, column).some((old) => old.kind === kind && old.name === name),
      ),
    start,
  );
}

/** Settings that matter even where they change no tick. */
const BEYOND_TICKS = [
  PATHS.customToolsets,
  PATHS.enabledPlugins,
  ...kindsDeciding('condition', 'members').flatMap((kind) => LIMIT_KINDS[kind].reader.sections),
];

export function tidy(saved: ResolvedConfig, previous: ResolvedConfig, after: ResolvedConfig): ResolvedConfig {
  if (previous === saved || after === previous) return after;
  const config = withoutIdleDenials(saved, withoutIdleFillers(saved, previous, withSavedLists(saved, previous, after)));
  const isBack =
    config.state.pluginInstalled === saved.state.pluginInstalled &&
    !BEYOND_TICKS.some((path) => differ(saved, config, path)) &&
    blockedTools(config) === blockedTools(saved) &&
    distinctColumns(saved, config).every((column) => agreeOn(saved, config, column));
  return isBack ? saved : config;
}
