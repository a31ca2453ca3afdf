import { gateRecords } from '../../shared/host/gate-files';
import { DEFAULT_PROFILE, type Host } from '../../shared/host/host';
import { homeFacts } from '../../shared/host/home-facts';
import { withLogins } from '../../shared/host/logins';
import { descriptionsIn } from '../../shared/host/server-tools';
import { createActivityFiles } from './activity';
import { readConfig } from './config/read';
import { writeConfig } from './config/write';
import { findInstallation } from './hermes/installation';
import { readGateFiles } from './home/gate-files';
import { readDescriptions, readHome } from './home/read';
import { hermesHomeFor, profilesBeside, type Location } from './locate';
import { updateHook } from './plugin/hook';
import { installPlugin, removePlugin } from './plugin/install';
import { createServerLister } from './servers/lister';
import { createStore, createUserStore } from './store';
import { Environment } from './surroundings/environment';
import { findFolder } from './surroundings/folders';
import { readSurroundings } from './surroundings/read';

export interface LocalHostOptions {
  /** The `hermes-plugin` folder that ships with Toolboard. */
  readonly pluginSource: string;
  /** Toolboard does not start Hermes by itself to renew its answer (`--no-ask`). */
  readonly noAsk?: boolean;
  readonly env?: NodeJS.ProcessEnv;
}

/** The Host for a config on this machine's disk. Code that few commands need is loaded at its first use. */
export function createLocalHost(location: Location, options: LocalHostOptions): Host {
  const { pluginSource, noAsk, env = process.env } = options;
  const { kind: _kind, root: _root, backend: _backend, ...located } = location;
  const place = { ...located, hermesHome: hermesHomeFor(location, env) };
  const isSet = (name: string) => Boolean(new Environment(location.home, undefined, env).get(name));
  const hostsOf = (names?: string[]) => profilesBeside(location, names).map((each) => createLocalHost(each, options));
  return {
    place,
    store: createStore(location),
    activity: createActivityFiles(location),
    servers: createServerLister(location, env),
    hermes: {
      ask: async (question) => (await import('./hermes/ask')).ask(question, { location, env, isSet }),
      maySyncPackages: () => findInstallation(location, env)?.launcher !== undefined,
      noAsk,
      userStore: createUserStore(location, env),
    },
    readConfig: async () => readConfig(location, env),
    writeConfig: (text, baseRevision) => writeConfig(location, text, baseRevision, env),
    readHome: async () => homeFacts(readHome(location, pluginSource, env), place),
    readDescriptions: async (server) => descriptionsIn(readDescriptions(location, server)),
    readSurroundings: async (query) => withLogins(readSurroundings(location, query, env)),
    findFolder,
    readGateRecords: async () => gateRecords(readGateFiles(location)),
    profiles: async () => hostsOf(),
    defaultProfile: async () => hostsOf([DEFAULT_PROFILE])[0],
    readUsage: async (question) => (await import('./usage/read')).readUsage(location, question),
    probe: async (request) => (await import('./surroundings/probe')).probe(location, request, env),
    installPlugin: async () => installPlugin(location, pluginSource, env),
    removePlugin: async () => removePlugin(location, env),
    updateHook: (hasLimits) => updateHook(location, hasLimits),
  };
}
