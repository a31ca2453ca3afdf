import { createHash } from 'node:crypto';
import { existsSync, readlinkSync } from 'node:fs';
import { basename, delimiter, dirname, isAbsolute, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { asRecord, asText, attempt, isFolder, peekJson, peekNames, peekText, realPath } from '../disk/peek';
import { defaultHome, userFolder, type Location } from '../locate';
import { readVersions, type Versions } from './version';

export interface Installation extends Versions {
  /** The folder that holds `hermes_cli`. */
  readonly folder: string;
  readonly python?: string;
  readonly sitePackages?: string;
  /** The launcher of an install from source, which can tell us its Python. Starting it may download packages. */
  readonly launcher?: string;
  /** Hermes is part of a desktop app, whose Python has no packages until Hermes' bootstrap adds them. */
  readonly isBundled?: boolean;
}

interface Candidate {
  readonly folder: string;
  readonly python?: string;
}

const SYSTEM_FOLDERS = ['/usr/local/lib/hermes-agent', '/opt/hermes'];
const MAX_LAUNCHER_BYTES = 64 * 1024;
const PATH_IN_SCRIPT = /(?<=^#!)\/\S+|(?<=")\/[^"\n]+(?=")|(?<=')\/[^'\n]+(?=')|(?<=^exec )\/\S+/gm;
const LAUNCHER_NAMES = process.platform === 'win32' ? ['hermes.exe', 'hermes.cmd'] : ['hermes'];
const IN_RESOURCES = join('agent-payload', 'hermes-agent');

const firstThere = (paths: readonly (string | undefined)[]) => paths.find((path) => path && existsSync(path));
const launchersIn = (folder: string): string[] => LAUNCHER_NAMES.map((name) => join(folder, name));

/** Finds Hermes by reading files; nothing is started. */
export function findInstallation(location: Location, env: NodeJS.ProcessEnv = process.env): Installation | undefined {
  const roots = [...new Set([location.root ?? [], defaultHome(env)].flat())];
  for (const candidate of candidates(location, env)) {
    const { folder } = candidate;
    if (!existsSync(join(folder, 'hermes_cli', '__init__.py'))) continue;
    const versions = readVersions(folder, env);
    const chosen = firstThere([env.HERMES_DESKTOP_PYTHON]);
    const bundled = chosen ? undefined : firstThere(bundledPythonsOf(folder));
    if (bundled) return { folder, python: bundled, isBundled: true, ...versions };
    const launcher = chosen ? undefined : firstThere(launchersIn(join(folder, '.hermes', 'bin')));
    const python = chosen ?? firstThere([launcher ? undefined : candidate.python, ...pythonsOf(folder, roots)]);
    return { folder, python, launcher, sitePackages: python && sitePackagesOf(python), ...versions };
  }
  return undefined;
}

/**
 * The places where Hermes may be, the most specific first. It is lazy, since the usual install is found before PATH is
 * searched.
 */
function* candidates({ root, backend }: Location, env: NodeJS.ProcessEnv): Generator<Candidate> {
  if (backend) yield { folder: backend.folder, python: backend.python };
  for (const folder of [env.HERMES_DESKTOP_HERMES_ROOT, env.HERMES_INSTALL_DIR, root && join(root, 'hermes-agent')]) {
    if (folder) yield { folder: resolve(folder) };
  }
  // Relative folders in PATH are skipped: a `hermes` in the working folder may be anybody's program.
  const folders = [
    ...(env.PATH ?? env.Path ?? '').split(delimiter),
    join(userFolder(env), '.local', 'bin'),
    join(env.LOCALAPPDATA ?? '', 'Microsoft', 'WindowsApps'),
  ].filter((folder) => isAbsolute(folder));
  for (const launcher of folders.flatMap(launchersIn)) {
    // The alias of a Store app can be read as a link, but not followed.
    const target = attempt(() => resolve(dirname(launcher), readlinkSync(launcher)));
    if (existsSync(launcher)) yield* behindLauncher(realPath(launcher));
    else if (target) yield* behindLauncher(target);
  }
  yield { folder: join(defaultHome(env), 'hermes-agent') };
  for (const resources of appResources(env)) yield { folder: join(resources, IN_RESOURCES) };
  for (const folder of SYSTEM_FOLDERS) yield { folder };
}

function appResources(env: NodeJS.ProcessEnv): string[] {
  const store = env.ProgramFiles ? [join(env.ProgramFiles, 'WindowsApps')] : [];
  return [
    ...[join(userFolder(env), 'Applications'), '/Applications'].flatMap((apps) =>
      ['Hermes Agent.app', 'Hermes.app'].map((app) => join(apps, app, 'Contents', 'Resources')),
    ),
    ...store.flatMap((apps) => foldersStarting(apps, 'NousResearch')).map((app) => join(app, 'app', 'resources')),
    // If Toolboard was started from Hermes' AppImage, APPDIR is where that image is mounted.
    ...(env.APPDIR ? [join(env.APPDIR, 'resources')] : []),
  ];
}

/** The folders in `parent` whose names start with a prefix, the highest version first. */
const foldersStarting = (parent: string, prefix: string): string[] =>
  peekNames(parent)
    .filter((name) => name.startsWith(prefix))
    .toSorted((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .map((name) => join(parent, name));

function bundledPythonsOf(folder: string): string[] {
  if (!folder.endsWith(IN_RESOURCES)) return [];
  return foldersStarting(join(dirname(folder), 'tools'), 'python-').flatMap((python) => [
    join(python, 'bin', 'python3'),
    join(python, 'python.exe'),
  ]);
}

/**
 * The installations that a `hermes` launcher may belong to. It either lies in one, or is a script that names its Python
 * or its entry point.
 */
function* behindLauncher(launcher: string): Generator<Candidate> {
  const named = peekText(launcher, MAX_LAUNCHER_BYTES)?.match(PATH_IN_SCRIPT) ?? [];
  const python = named.find((path) => /^python[\d.]*$/.test(basename(path)));
  for (const path of [...named, launcher]) {
    for (const up of ['..', '../..', '../../..', '../../hermes-agent']) yield { folder: join(path, up), python };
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
  // Later releases keep their Python environment outside the code, and note where in a file named after the code's
  // path.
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
