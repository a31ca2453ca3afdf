import type { Host } from '../../shared/board/host';
import { readConfig } from './config/read';
import { writeConfig } from './config/write';
import { createInstalledHermes } from './hermes/installed';
import { readDescriptions, readHome } from './home/read';
import type { Location } from './locate';
import { installPlugin, removePlugin } from './plugin/install';
import { createServerLister } from './servers/lister';
import { createStore } from './store';

export interface LocalHostOptions {
  /** The `hermes-plugin` folder that ships with Toolboard. */
  readonly pluginSource: string;
  readonly env?: NodeJS.ProcessEnv;
}

/** The Host for a config on this machine's disk. */
export function createLocalHost(location: Location, { pluginSource, env = process.env }: LocalHostOptions): Host {
  const { kind: _kind, root: _root, ...place } = location;
  return {
    place,
    store: createStore(location),
    servers: createServerLister(location, env),
    hermes: createInstalledHermes(location, pluginSource, env),
    readConfig: async () => readConfig(location, env),
    writeConfig: (text, baseRevision) => writeConfig(location, text, baseRevision, env),
    readHome: async () => readHome(location, pluginSource, env),
    readDescriptions: async (server) => readDescriptions(location, server),
    readSurroundings: async (query) => (await import('./surroundings/read')).readSurroundings(location, query, env),
    probe: async (probe) => (await import('./surroundings/probe')).probe(location, probe, env),
    installPlugin: async () => installPlugin(location, pluginSource, env),
    removePlugin: async () => removePlugin(location, env),
  };
}
