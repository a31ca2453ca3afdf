import type { Catalog } from './catalog';
import { NO_MCP, WILDCARDS } from './names';
import { RELEASES } from './releases';

/** Every name that means something in one of this catalog's lists. */
export const listNamesOf = (catalog: Catalog): string[] => [
  NO_MCP,
  ...WILDCARDS,
  ...catalog.configurable,
  ...[catalog.toolsets, catalog.legacyNames, catalog.separatePlugins ?? {}].flatMap((table) => Object.keys(table)),
  ...Object.values(catalog.platforms).map(({ defaultToolset }) => defaultToolset),
];

const ofAnyRelease = (namesOf: (catalog: Catalog) => string[]): ReadonlySet<string> =>
  new Set(RELEASES.flatMap(({ catalog }) => namesOf(catalog)));

export const TOOLSETS_OF_ANY_RELEASE = ofAnyRelease(listNamesOf);
export const TOOLS_OF_ANY_RELEASE = ofAnyRelease(({ tools }) => Object.keys(tools));
