import type { Catalog } from './catalog';
import { NO_MCP, WILDCARDS } from './names';

/** Every name that means something in one of this catalog's lists. */
export const listNamesOf = (catalog: Catalog): string[] => [
  NO_MCP,
  ...WILDCARDS,
  ...catalog.configurable,
  ...[catalog.toolsets, catalog.legacyNames, catalog.separatePlugins ?? {}].flatMap((table) => Object.keys(table)),
  ...Object.values(catalog.platforms).map(({ defaultToolset }) => defaultToolset),
];
