// Platforms that Hermes does not bring itself: those of the user's plugins, and of releases newer than the catalog.
import { RULES } from '../capabilities/platform-rules';
import { enabledInConfig } from '../capabilities/platforms';
import type { Catalog } from '../catalog/catalog';
import { BUNDLE_PREFIX } from '../catalog/names';
import { mappingAt, type Mapping } from '../config/data';
import { enabledPlugins } from '../evidence/user-plugins';
import type { HomeFacts } from '../host/host';

const NO_GATEWAY_PLATFORMS = ['local', 'cli', 'tui', 'desktop', 'acp', 'cron'];
const PLATFORM_NAME = /^[a-z][a-z0-9_-]{0,63}$/u;

/** Those that are on. Hermes starts a plugin's platform unless the config switches it off. */
export function addedPlatforms(facts: HomeFacts, data: Mapping): string[] {
  const registered = enabledPlugins(facts, data).flatMap(({ platforms = [] }) => platforms);
  const written = [['platforms'], ['gateway', 'platforms']].flatMap((path) => [...mappingAt(data, path).keys()]);
  const names = [
    ...registered.filter((name) => enabledInConfig(data, name) !== false),
    ...written.filter((name) => enabledInConfig(data, name)),
    ...facts.gateway.platforms,
  ];
  return [...new Set(names)].filter(
    (name) => PLATFORM_NAME.test(name) && !Object.hasOwn(RULES, name) && !NO_GATEWAY_PLATFORMS.includes(name),
  );
}

/** Gives each of them a column, which has Hermes' core tools until it gets a list. */
export function withAddedPlatforms(catalog: Catalog, facts: HomeFacts, data: Mapping): Catalog {
  const added = addedPlatforms(facts, data)
    .filter((name) => !Object.hasOwn(catalog.platforms, name))
    .map((name) => [name, { defaultToolset: BUNDLE_PREFIX + name, plugin: true }] as const);
  return added.length > 0 ? { ...catalog, platforms: { ...catalog.platforms, ...Object.fromEntries(added) } } : catalog;
}
