import { spellingsOf } from '../catalog/names';
import { getIn, isMapping, isNameList, type Path, type Value } from '../config/data';
import { ALL_SURFACES, PATHS } from '../config/paths';
import { namesAt } from '../config/settings';
import type { ResolvedConfig } from './installation';
import { NONE, type ToolSet } from './tool-set';

/** One entry of the plugin's settings. */
export interface Denial {
  /** A malformed setting makes the plugin withhold every tool. */
  readonly kind: 'tool' | 'toolset' | 'malformed';
  readonly name: string;
  readonly path: Path;
  readonly everywhere: boolean;
  readonly tools: ToolSet;
}

export const denialPath = (kind: 'tool' | 'toolset', key: string): Path => [
  ...(kind === 'tool' ? PATHS.deniedTools : PATHS.deniedToolsets),
  key,
];

function malformedAt(config: ResolvedConfig, listPath: Path): Path | undefined {
  const isWrong = (path: Path, isRight: (value: Value) => boolean): boolean => {
    const value = getIn(config.data, path) ?? null;
    return value !== null && !isRight(value);
  };
  const parent = [listPath.slice(0, -2), listPath.slice(0, -1)].find((path) => isWrong(path, isMapping));
  return parent ?? (isWrong(listPath, isNameList) ? listPath : undefined);
}

/** The entries under one surface's key, or under `all`. */
export function denialsUnder(config: ResolvedConfig, key: string): Denial[] {
  const { inventory } = config;
  const everywhere = key === ALL_SURFACES;
  return (['tool', 'toolset'] as const).flatMap((kind): Denial[] => {
    const path = denialPath(kind, key);
    const malformed = malformedAt(config, path);
    if (malformed)
      return [{ kind: 'malformed', name: key, path: malformed, everywhere, tools: config.registry.registered }];
    return namesAt(config.data, path).map((name) => {
      const tools = kind === 'tool' ? inventory.setOf(spellingsOf(name)) : (inventory.rows.get(name)?.set ?? NONE);
      return { kind, name, path, everywhere, tools };
    });
  });
}
