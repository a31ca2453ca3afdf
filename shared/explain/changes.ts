import { asText, changedPaths, getIn, isList, isMapping, type Path, type Value } from '../config/data';
import { ALL_KINDS, LIMIT_KINDS } from '../config/limit-kinds';
import { ALL_COLUMNS, LIST_SETTINGS, startsWith } from '../config/paths';
import type { SettingChange } from '../contract/views';
import type { ResolvedConfig } from '../resolve/installation';

function bearsOn(config: ResolvedConfig, path: Path, column: string | undefined): boolean {
  const isUnder = (parents: readonly Path[]): boolean => parents.some((parent) => startsWith(path, parent));
  if (isUnder(LIST_SETTINGS)) return column !== undefined && path.at(-1) === config.column(column).listKey;
  if (!ALL_KINDS.some((kind) => isUnder(LIMIT_KINDS[kind].reader.sections))) return true;
  const keys = column === undefined ? [ALL_COLUMNS] : config.on(column).limitKeys;
  return isUnder(ALL_KINDS.flatMap((kind) => keys.flatMap(LIMIT_KINDS[kind].reader.entriesOf)));
}

function itemsOf(value: Value | undefined): string[] {
  if (isList(value)) return value.map(asText);
  if (value === undefined || value === null || isMapping(value)) return [];
  return [typeof value === 'boolean' ? String(value) : asText(value)];
}

/** The settings that differ between two configs and bear on a column, or without one on all of them. */
export function settingChanges(before: ResolvedConfig, after: ResolvedConfig, column?: string): SettingChange[] {
  return changedPaths(before.state.data, after.state.data)
    .filter((path) => bearsOn(after, path, column))
    .map((path) => {
      const [old = [], now = []] = [before, after].map(({ state }) => itemsOf(getIn(state.data, path)));
      return {
        setting: path.join('.'),
        added: now.filter((item) => !old.includes(item)),
        removed: old.filter((item) => !now.includes(item)),
      };
    });
}
