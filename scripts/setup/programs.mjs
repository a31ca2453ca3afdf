import { spawnSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

/** Something that this machine lacks and that cannot be installed. Its message says what to do. */
export class SetupError extends Error {}

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'toolboard');

/** @param {string} path */
export const remove = (path) => rmSync(path, { recursive: true, force: true });

/**
 * Runs a program in view of the user.
 * @param {string} program
 * @param {readonly string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export const succeeds = (program, args, options) =>
  spawnSync(program, args, { stdio: 'inherit', ...options }).status === 0;

/**
 * What a program prints, or nothing if it fails or is not installed.
 * @param {string} program
 * @param {readonly string[]} args
 */
export function outputOf(program, args) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8', timeout: 120_000 });
  return status === 0 ? stdout : undefined;
}

/**
 * @param {string} prefix
 * @param {readonly string[]} packages
 */
export const installFromCondaForge = (prefix, packages) =>
  succeeds('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', ...packages], { timeout: 600_000 });
