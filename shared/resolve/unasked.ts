import { entryOf, type Catalog } from '../catalog/catalog';
import type { Inventory } from './inventory';
import { isCatalogName } from './registry';
import { unionOf, type ToolSet } from './tool-set';

/** An enabled plugin that Hermes has not answered for. */
export interface UnaskedPlugin {
  readonly name: string;
  /** Those that its manifest promises. */
  readonly tools: readonly string[];
  /** Those that its code seems to register in. */
  readonly toolsets: readonly string[];
  readonly hasComputedToolset?: boolean;
}

/** A row that is unknown in every column. */
export interface UnaskedRow {
  readonly name: string;
  readonly plugin: string;
  readonly tools: readonly string[];
  /** The row's name is a toolset's, so that a denial by that name holds. */
  readonly isToolset: boolean;
  /** No file names any toolset of its plugin's. */
  readonly isMute?: boolean;
}

/**
 * A row for each plugin, and one for each other toolset that it names. `recorded` are the plugin toolsets that Hermes
 * has seen; `taken`, the names of servers and custom toolsets.
 */
export function unaskedRows(
  plugins: readonly UnaskedPlugin[],
  catalog: Catalog,
  recorded: readonly string[],
  taken: readonly string[],
): UnaskedRow[] {
  const isFree = (name: string) => !isCatalogName(catalog, name) && !taken.includes(name) && !name.startsWith('mcp-');
  return plugins.flatMap(({ name, tools, toolsets, hasComputedToolset }) => {
    const isToolset =
      isFree(name) &&
      !hasComputedToolset &&
      (toolsets.length > 0 ? toolsets.every((each) => each === name) : recorded.includes(name));
    const others = isToolset ? [] : toolsets.filter(isFree);
    const own = isFree(name) && !others.includes(name) ? name : `plugin-${name}`;
    const areElsewhere = !hasComputedToolset && toolsets.length === 1 && others.length === 1;
    return [
      {
        name: own,
        plugin: name,
        tools: areElsewhere ? [] : tools,
        isToolset,
        isMute: !isToolset && (toolsets.length === 0 || hasComputedToolset),
      },
      ...others.map((other) => ({ name: other, plugin: name, tools: areElsewhere ? tools : [], isToolset: true })),
    ];
  });
}

export interface Unasked {
  readonly rows: readonly UnaskedRow[];
  /** Those of these rows. No list is known to keep them out. */
  readonly tools: ToolSet;
  /** The stand-ins that no denial is known to reach either. */
  readonly nameless: ToolSet;
}

export function unaskedIn(rows: readonly UnaskedRow[], inventory: Inventory): Unasked {
  const among = (some: readonly UnaskedRow[]) => some.flatMap(({ name }) => inventory.rows.get(name) ?? []);
  // Any name that nothing recognises may then be that plugin's toolset.
  const doubtful = rows.some(({ isMute }) => isMute)
    ? [...inventory.rows.values()].filter(({ kind }) => kind === 'unrecognised')
    : [];
  return {
    rows,
    tools: unionOf([...among(rows), ...doubtful], ({ set }) => set),
    nameless: unionOf(among(rows.filter(({ isToolset }) => !isToolset)), ({ standIn }) => standIn),
  };
}

/** Whether a catalog has all that a plugin's files speak of. */
export const isAccountedFor = (catalog: Catalog, { tools, toolsets }: UnaskedPlugin): boolean =>
  tools.every((tool) => entryOf(catalog.tools, tool)) && toolsets.every((name) => isCatalogName(catalog, name));
