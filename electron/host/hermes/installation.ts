import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import which from 'which';
import { asRecord, asText, attempt, isFolder, peekJson, peekNames, peekText, realPath } from '../disk/peek';
import { defaultHome, userFolder, type Location } from '../locate';
import { readVersions, type Versions } from './version';

export interface Installation extends Versions {
  /** The folder that holds `hermes_cli`. */
  readonly folder: string;
  readonly python?: string;
  readonly sitePackages?: string;
}

interface Candidate {
  readonly folder: string;
  readonly python?: string;
}

const SYSTEM_FOLDERS = ['/usr/local/lib/hermes-agent', '/opt/hermes'];
const MAX_LAUNCHER_BYTES = 64 * 1024;
const PATH_IN_SCRIPT = /(?<=^#!)\/\S+|(?<=")\/[^"\n]+(?=")|(?<=')\/[^'\n]+(?=')/g;

/** Finds Hermes by reading files; nothing is started. */
export function findInstallation(location: Location, env: NodeJS.ProcessEnv = process.env): Installation | undefined {
  const roots = [...new Set([location.root ?? [], defaultHome(env)].flat())];
  for (const candidate of candidates(location, env)) {
    const { folder } = candidate;
    if (!existsSync(join(folder, 'hermes_cli', '__init__.py'))) continue;
    const python = [env.HERMES_DESKTOP_PYTHON, candidate.python, ...pythonsOf(folder, roots)].find(
      (path) => path && existsSync(path),
    );
    return { folder, python, sitePackages: python && sitePackagesOf(python), ...readVersions(folder, env) };
  }
  return undefined;
}

/** Most specific first, and lazily, since the usual install is found before PATH is searched. */
function* candidates({ root }: Location, env: NodeJS.ProcessEnv): Generator<Candidate> {
  for (const folder of [env.HERMES_DESKTOP_HERMES_ROOT, env.HERMES_INSTALL_DIR, root && join(root, 'hermes-agent')]) {
    if (folder) yield { folder: resolve(folder) };
  }
  const path = [env.PATH ?? env.Path, join(userFolder(env), '.local', 'bin')].join(delimiter);
  const launchers = which.sync('hermes', { path, all: true, nothrow: true }) ?? [];
  for (const launcher of launchers.filter((found) => isAbsolute(found))) yield* behindLauncher(realPath(launcher));
  for (const folder of [join(defaultHome(env), 'hermes-agent'), ...SYSTEM_FOLDERS]) yield { folder };
}

/** A launcher lies in the installation, or is a script that names its Python or its entry point. */
function* behindLauncher(launcher: string): Generator<Candidate> {
  const named = peekText(launcher, MAX_LAUNCHER_BYTES)?.match(PATH_IN_SCRIPT) ?? [];
  const python = named.find((path) => /^python[\d.]*$/.test(basename(path)));
  for (const path of [...named, launcher]) {
    for (const up of ['..', '../..', '../../..']) yield { folder: join(path, up), python };
  }
  const sitePackages = python && sitePackagesOf(python);
  if (!sitePackages) return;
  yield { folder: editableSource(sitePackages) ?? sitePackages, python };
}

function editableSource(sitePackages: string): string | undefined {
  const info = peekNames(sitePackages).find((name) => /^hermes_agent-.*\.dist-info$/.test(name));
  const origin = asRecord(info && peekJson(join(sitePackages, info, 'direct_url.json')));
  const url = asText(origin.url);
  return url && asRecord(origin.dir_info).editable ? attempt(() => fileURLToPath(url)) : undefined;
}

function pythonsOf(folder: string, roots: readonly string[]): string[] {
  // Later releases keep the environment outside the code, in a record named after the code's path.
  const key = createHash('sha256').update(realPath(folder)).digest('hex').slice(0, 16);
  const recorded = roots.flatMap((root) => {
    const { packages } = asRecord(peekJson(join(root, 'installs', key, 'facts.json')));
    const environment = asText(asRecord(asRecord(packages).venv).environment);
    return environment ? resolve(root, 'installs', key, environment) : [];
  });
  return [...recorded, join(folder, 'venv'), join(folder, '.venv')].flatMap((environment) => [
    join(environment, 'bin', 'python'),
    join(environment, 'Scripts', 'python.exe'),
  ]);
}

function sitePackagesOf(python: string): string | undefined {
  const environment = dirname(dirname(python));
  const versioned = peekNames(join(environment, 'lib')).filter((name) => name.startsWith('python3'));
  return [...versioned.map((name) => join('lib', name)), 'Lib']
    .map((library) => join(environment, library, 'site-packages'))
    .find(isFolder);
}
