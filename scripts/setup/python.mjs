import { createHash } from 'node:crypto';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CACHE, installFromCondaForge, outputOf, remove, SetupError, succeeds } from './programs.mjs';

/** These Python packages have the same names on PyPI and on conda-forge. */
const PACKAGES = ['ruff', 'mypy', 'pytest', 'pyyaml', 'types-pyyaml', 'fastapi', 'uvicorn', 'httpx'];
const FOLDER = join(CACHE, `python-${createHash('sha256').update(PACKAGES.join()).digest('hex').slice(0, 8)}`);
const COMPLETE = join(FOLDER, 'complete');

const interpreter = () =>
  ['bin/python', 'Scripts/python.exe', 'python.exe'].map((path) => join(FOLDER, path)).find(existsSync);

function installWithPip() {
  const base = ['python3', 'python'].find(
    (name) => outputOf(name, ['-c', 'import sys; assert sys.version_info >= (3, 11)']) !== undefined,
  );
  const python = base && succeeds(base, ['-m', 'venv', FOLDER]) && interpreter();
  const impatient = ['--retries=0', '--timeout=15', '--disable-pip-version-check'];
  return python && succeeds(python, ['-m', 'pip', 'install', '-q', ...impatient, ...PACKAGES]);
}

function installWithMicromamba() {
  console.error('pip could not install them. Trying conda-forge.');
  return installFromCondaForge(FOLDER, ['python=3.12', ...PACKAGES]);
}

/** A Python with what the plugin's checks and the tests against PyYAML need. */
export function ensurePython() {
  if (process.env.TOOLBOARD_PYTHON) return process.env.TOOLBOARD_PYTHON;
  const cached = existsSync(COMPLETE) && interpreter();
  if (cached) return cached;

  console.error(`Installing ${PACKAGES.join(', ')} in ${FOLDER}…`);
  for (const install of [installWithPip, installWithMicromamba]) {
    remove(FOLDER);
    const python = install() && interpreter();
    if (!python) continue;
    writeFileSync(COMPLETE, '');
    return python;
  }
  throw new SetupError(
    `The tests need Python 3.11 or later with ${PACKAGES.join(', ')}, and neither pip nor micromamba could ` +
      'install that. Set TOOLBOARD_PYTHON to such a Python.',
  );
}
