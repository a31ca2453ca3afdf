import type { Column } from '../catalog/columns';
import { HOST_PYTHON_TOOL, SHELL_TOOL, spellingsOf } from '../catalog/names';
import { getIn, isMapping, isNameList, type Path, type Value } from '../config/data';
import { ALL_COLUMNS, limitSettingsOf, PATHS } from '../config/paths';
import { namesAt } from '../config/settings';
import type { ResolvedConfig } from './installation';
import { NONE, overlaps, unionOf, type ToolSet } from './tool-set';

/** One entry of the plugin's settings. */
export interface Denial {
  /** A malformed denial or lock makes the plugin withhold every tool. */
  readonly kind: 'tool' | 'toolset' | 'malformed';
  readonly name: string;
  readonly path: Path;
  readonly everywhere: boolean;
  readonly tools: ToolSet;
}

/** It holds for the column's whole platform, and not only for a part. */
export const isPlatformWide =
  ({ platform }: Column) =>
  ({ everywhere, path }: Denial): boolean =>
    everywhere || path.at(-1) === platform;

export const denialPath = (kind: 'tool' | 'toolset', key: string): Path => [
  ...(kind === 'tool' ? PATHS.deniedTools : PATHS.deniedToolsets),
  key,
];

/** The denied tools, and the Python tool where the shell is one of them. */
export function withheldBy({ inventory }: ResolvedConfig, denials: readonly Denial[], selected: ToolSet): ToolSet {
  const shell = inventory.setOf([SHELL_TOOL]);
  // Where the shell is not even selected, Hermes itself leaves the Python tool out.
  const deniesShell = denials.some(
    ({ tools, everywhere }) => overlaps(tools, shell) && (!everywhere || overlaps(selected, shell)),
  );
  return unionOf(denials, ({ tools }) => tools) | (deniesShell ? inventory.setOf([HOST_PYTHON_TOOL]) : NONE);
}

function malformedAt(config: ResolvedConfig, listPath: Path): Path | undefined {
  const isWrong = (path: Path, isRight: (value: Value) => boolean): boolean => {
    const value = getIn(config.data, path) ?? null;
    return value !== null && !isRight(value);
  };
  const parent = [listPath.slice(0, -2), listPath.slice(0, -1)].find((path) => isWrong(path, isMapping));
  return parent ?? (isWrong(listPath, isNameList) ? listPath : undefined);
}

/** The entries under one column's key, or under `all`. */
export function denialsUnder(config: ResolvedConfig, key: string): Denial[] {
  const { inventory } = config;
  const unnamed = unionOf(inventory.rowsIn(config.unasked.nameless), ({ set }) => set);
  const everywhere = key === ALL_COLUMNS;
  const malformed = limitSettingsOf(key)
    .map((path) => malformedAt(config, path))
    .find(Boolean);
  const closed: Denial[] = malformed
    ? [{ kind: 'malformed', name: key, path: malformed, everywhere, tools: config.registry.registered }]
    : [];
  const entries = (['tool', 'toolset'] as const).flatMap((kind): Denial[] => {
    const path = denialPath(kind, key);
    return (malformedAt(config, path) ? [] : namesAt(config.data, path)).map((name) => {
      const tools =
        kind === 'tool' ? inventory.setOf(spellingsOf(name)) : (inventory.rows.get(name)?.set ?? NONE) & ~unnamed;
      return { kind, name, path, everywhere, tools };
    });
  });
  return [...closed, ...entries];
}
