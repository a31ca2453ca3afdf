import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SetupError } from './programs.mjs';
import { command, ROOT } from './task.mjs';

const MODULES = join(ROOT, 'node_modules');

/**
 * @param {string} lockFile
 * @returns {Record<string, { version?: string, optional?: boolean }>}
 */
const packagesIn = (lockFile) => (existsSync(lockFile) ? JSON.parse(readFileSync(lockFile, 'utf8')).packages : {});

function areCurrent() {
  const installed = packagesIn(join(MODULES, '.package-lock.json'));
  return Object.entries(packagesIn(join(ROOT, 'package-lock.json'))).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}

export function ensurePackages() {
  // A linked node_modules belongs to another checkout, and npm ci would empty it.
  if (lstatSync(MODULES, { throwIfNoEntry: false })?.isSymbolicLink() || areCurrent()) return;
  if (!command('npm ci --global=false --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error')) {
    throw new SetupError('The npm packages could not be installed: see what npm ci printed above.');
  }
}
