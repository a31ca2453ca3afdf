import { delimiter, resolve } from 'node:path';
import type { FoundSurroundings } from '../../../shared/host/logins';
import { hasScheme, type SurroundingsQuery, type Variable } from '../../../shared/host/surroundings';
import { isInsideWsl } from '../disk/processes';
import { findInstallation } from '../hermes/installation';
import { withHermesPath } from '../hermes/path';
import { listProfiles, type Location } from '../locate';
import { addressOf } from './addresses';
import { Environment } from './environment';
import { findFolder, findLandmarks } from './folders';
import { gateVariables } from './gate-variables';
import { readAuthFile } from './logins';
import { findFile, findProgram } from './lookup';
import { findPackages } from './packages';

const LENGTHS = [16, 4, 1] as const;

/** Maps each key to its answer, and leaves out the keys whose answer is undefined. */
function collect<Key extends string, Answer>(keys: readonly Key[], answer: (key: Key) => Answer | undefined) {
  return Object.fromEntries(
    keys.flatMap((key) => {
      const value = answer(key);
      return value === undefined ? [] : [[key, value]];
    }),
  );
}

function firstFound(candidates: SurroundingsQuery['files'], find: (candidate: string) => string | undefined) {
  return collect(Object.keys(candidates), (id) =>
    candidates[id]?.reduce<string | undefined>((found, candidate) => found ?? find(candidate), undefined),
  );
}

/** Fills in `${NAME}` in a setting. Like Hermes, it leaves the reference as written if the variable is not set. */
const expandSetting = (text: string, environment: Environment) =>
  text.replace(
    /\$\{([^}]+)\}/g,
    (reference, name: string) => environment.get(name.trim().replace(/^env:\s*/, '')) ?? reference,
  );

/** Answers from files and the environment alone: it starts no program and writes nothing. */
export function readSurroundings(
  location: Location,
  query: SurroundingsQuery,
  env: NodeJS.ProcessEnv,
): FoundSurroundings {
  const installation = findInstallation(location, env);
  const environment = new Environment(location.home, installation?.folder, withHermesPath(env, location, installation));
  const homes = [location.home, location.root].flatMap((home) => (home ? resolve(home) : []));

  const folders = new Map([
    ['HERMES_HOME', location.home],
    ['INSTALL', installation?.folder],
  ]);
  const lookUp = (name: string) => (folders.has(name) ? folders.get(name) : environment.get(name));
  const wordOf = (value: string) => query.words.find((word) => word === value.trim().toLowerCase());
  const nameOf = (value: string) => query.names?.find((name) => name === value);
  const variable = (name: string): Variable | undefined => {
    const value = environment.get(name)?.trim();
    if (value === undefined) return undefined;
    return {
      file: environment.sourceOf(name)?.file,
      minLength: LENGTHS.find((length) => value.length >= length) ?? 0,
      word: wordOf(value),
      ...(query.addresses?.includes(name) && { hasScheme: hasScheme(value) }),
      ...(query.lists?.includes(name) && { names: value.split(',').flatMap((item) => nameOf(item.trim()) ?? []) }),
    };
  };
  const programsOn = (path: string | undefined) =>
    firstFound(query.programs, (candidate) =>
      findProgram(candidate, (name) => (name === 'PATH' ? path : lookUp(name))),
    );
  const { gatewayPath } = query;
  const landmarks = homes.some(isInsideWsl)
    ? undefined
    : findLandmarks([...homes, installation?.folder], { ...env, PATH: [env['PATH'], gatewayPath].join(delimiter) });

  return {
    envFiles: environment.files,
    envSlips: environment.slips,
    auth: [...new Set(homes)].map(readAuthFile),
    unreadable: environment.unreadable,
    variables: collect(query.variables, variable),
    gateVariables: gateVariables(environment),
    profiles: location.profile === undefined ? undefined : listProfiles(location),
    texts: collect(query.texts, (text) => {
      const value = expandSetting(text, environment);
      return nameOf(value) ?? wordOf(value);
    }),
    programs: programsOn(lookUp('PATH')),
    gatewayPrograms: gatewayPath === undefined ? undefined : programsOn(gatewayPath),
    files: firstFound(query.files, (candidate) => findFile(candidate, lookUp)),
    landmarks,
    folders: collect(query.folders ?? [], (folder) => landmarks && findFolder(folder, landmarks)),
    packages: findPackages(installation, query.packages, environment.get('HERMES_LAZY_INSTALL_TARGET')),
    endpoints: collect(['homeassistant', 'cdp'], (id) => {
      const address = addressOf(id, environment, query.cdpUrl);
      return address && { origin: address.origin, stamp: address.stamp };
    }),
  };
}
