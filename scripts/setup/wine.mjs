// Windows' own Node and Python, and a copy of the checkout with Windows' npm packages, for Wine to run.
import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, installFromCondaForge, outputOf, remove, SetupError, succeeds } from './programs.mjs';
import { installSystemPackages, programPath } from './system.mjs';
import { ROOT } from './task.mjs';

const PACKAGES = ['nodejs=22', 'python=3.12', 'pytest', 'pyyaml', 'fastapi-core', 'uvicorn', 'httpx', 'psutil'];

const FOLDER = join(CACHE, 'wine');
const PREFIX = join(FOLDER, 'prefix');
const DRIVE = join(PREFIX, 'drive_c');
const PROGRAMS = join(DRIVE, 'programs');
const COPY = join(DRIVE, 'toolboard');
const INSTALLED = join(FOLDER, 'installed');

const env = {
  HOME: FOLDER,
  PATH: process.env.PATH,
  LANG: 'C.UTF-8',
  WINEPREFIX: PREFIX,
  WINEDEBUG: '-all',
  WINEPATH: 'C:\\programs;C:\\programs\\Library\\bin',
  NODE_OPTIONS: '--require C:/toolboard/scripts/setup/without-keep-alive.cjs',
  // conda-forge's OpenSSL, which makes the tests' certificates, comes without this file.
  OPENSSL_CONF: 'NUL',
  TOOLBOARD_PYTHON: 'C:\\programs\\python.exe',
};

/** Vitest's compiler takes random bytes from a library that Wine 8 lacks. This stand-in calls an older one. */
function addRandomLibrary() {
  if (existsSync(join(DRIVE, 'windows', 'system32', 'bcryptprimitives.dll'))) return;
  const linker = 'x86_64-w64-mingw32-ld';
  if (!programPath(linker)) installSystemPackages('Wine 8', ['binutils-mingw-w64-x86-64']);
  writeFileSync(join(FOLDER, 'random.def'), 'EXPORTS\nProcessPrng = advapi32.SystemFunction036\n');
  const args = ['--shared', '--entry=0', '-o', join(PROGRAMS, 'bcryptprimitives.dll'), join(FOLDER, 'random.def')];
  if (!succeeds(linker, args)) throw new SetupError(`${linker} failed: see what it printed above.`);
}

export function ensureWine() {
  if (process.platform !== 'linux' || process.arch !== 'x64') throw new SetupError('This runs only on Linux x64.');
  if (!programPath('wine')) installSystemPackages('Windows programs', ['wine', 'wine64']);
  if (existsSync(INSTALLED) && readFileSync(INSTALLED, 'utf8') === PACKAGES.join()) return;

  console.error(`Installing Windows' ${PACKAGES.join(', ')} in ${FOLDER}…`);
  remove(FOLDER);
  mkdirSync(FOLDER, { recursive: true });
  // Node refuses the Windows 7 that Wine claims to be at first.
  if (!succeeds('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' }))
    throw new SetupError('Wine cannot start.');
  if (!installFromCondaForge(PROGRAMS, ['--platform', 'win-64', ...PACKAGES]))
    throw new SetupError("Windows' Node and Python come from conda-forge, which takes micromamba on PATH.");
  // Run on Linux, micromamba puts packages of pure Python where Linux has them.
  cpSync(join(PROGRAMS, 'lib', 'python3.12'), join(PROGRAMS, 'Lib'), { recursive: true });
  remove(join(PROGRAMS, 'lib'));
  // Wine 8 crashes when Python asks WMI for the system's version. Without this module it asks in the older way.
  remove(join(PROGRAMS, 'DLLs', '_wmi.pyd'));
  addRandomLibrary();
  writeFileSync(INSTALLED, PACKAGES.join());
}

/** Copies every file that git does not ignore, and what the build wrote. */
export function copyCheckout() {
  const listed = outputOf('git', ['-C', ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard']);
  if (listed === undefined) throw new SetupError('This takes git, and a clone.');
  mkdirSync(COPY, { recursive: true });
  for (const name of readdirSync(COPY)) if (name !== 'node_modules') remove(join(COPY, name));
  for (const name of [...listed.split('\0'), 'out', 'hermes-plugin/board', 'hermes-plugin/desktop'])
    if (name && name !== 'node_modules' && existsSync(join(ROOT, name)))
      cpSync(join(ROOT, name), join(COPY, name), { recursive: true });

  const quiet = ['--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!succeeds('npm', ['install', '--os=win32', '--cpu=x64', '--include=dev', ...quiet], { cwd: COPY }))
    throw new SetupError('The npm packages for Windows could not be installed: see what npm printed above.');
}

/**
 * Runs a Windows program in the copy. Its output passes through a file, as Node and Python fail on Unix's streams.
 * @param {readonly string[]} args
 */
export function underWine(...args) {
  const log = join(DRIVE, 'output.log');
  console.error(`Running ${args.join(' ')}, which writes to ${log}…`);
  const line = `${args.join(' ')} <NUL >C:\\output.log 2>&1`;
  const passed = succeeds('nice', ['wine', 'cmd', '/c', line], { cwd: COPY, env, stdio: 'ignore' });
  console.log(readFileSync(log, 'utf8'));
  return passed;
}
