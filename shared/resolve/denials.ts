import type { Column } from '../catalog/columns';
import { spellingsOf } from '../catalog/names';
import type { Path } from '../config/data';
import { limitUnder, misshapenLimitAt } from '../config/limit-kinds';
import { ALL_COLUMNS, PATHS } from '../config/paths';
import type { Denial } from './causes';
import type { ResolvedConfig } from './installation';
import { toolsUnder } from './locks';
import { toolsNeeding } from './needs';
import { NONE, unionOf, type ToolSet } from './tool-set';

/** It holds for the column's whole platform, and not only for a part. */
export const isPlatformWide =
  ({ platform }: Column) =>
  ({ everywhere, path }: Denial): boolean =>
    everywhere || path.at(-1) === platform;

export const denialPath = (kind: 'tool' | 'toolset', key: string): Path => [
  ...(kind === 'tool' ? PATHS.deniedTools : PATHS.deniedToolsets),
  key,
];

/** The denied tools, and those that need one of them. */
export function withheldBy({ inventory }: ResolvedConfig, denials: readonly Denial[], selected: ToolSet): ToolSet {
  // Where the shell is not even selected, Hermes itself leaves out the tool that needs it.
  const missed = unionOf(denials, ({ tools, everywhere }) => (everywhere ? tools & selected : tools));
  return unionOf(denials, ({ tools }) => tools) | toolsNeeding(inventory, missed);
}

/** The entries under one column's key, or under `all`. */
export function denialsUnder(config: ResolvedConfig, key: string): Denial[] {
  const { inventory } = config;
  const unnamed = unionOf(inventory.rowsIn(config.unasked.nameless), ({ set }) => set);
  const everywhere = key === ALL_COLUMNS;
  const malformed = misshapenLimitAt(config.data, key);
  const { tools: toolNames = [], toolsets = [] } = limitUnder(config.data, 'deny', key)?.lists ?? {};
  const keptTools = toolsUnder(config, limitUnder(config.data, 'keep', key)?.lists.tools ?? [], []);
  const closed: Denial[] = malformed
    ? [{ kind: 'malformed', name: key, path: malformed, everywhere, tools: config.registry.registered, kept: NONE }]
    : [];
  const entries = (['tool', 'toolset'] as const).flatMap((kind): Denial[] => {
    const path = denialPath(kind, key);
    return (kind === 'tool' ? toolNames : toolsets).map((name) => {
      const tools =
        kind === 'tool' ? inventory.setOf(spellingsOf(name)) : (inventory.rows.get(name)?.set ?? NONE) & ~unnamed;
      const kept = kind === 'toolset' ? tools & keptTools : NONE;
      return { kind, name, path, everywhere, tools: tools & ~kept, kept };
    });
  });
  return [...closed, ...entries];
}
