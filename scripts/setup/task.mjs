import { fileURLToPath } from 'node:url';
import { SetupError, succeeds } from './programs.mjs';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/**
 * Runs a fixed command line. A shell is what finds npm and the packages' programs on Windows.
 * @param {string} line
 */
export const command = (line) => succeeds(line, [], { cwd: ROOT, shell: true });

/** @param {readonly string[]} args */
export const node = (...args) => succeeds(process.execPath, args, { cwd: ROOT });

export const build = () => node('scripts/build.mjs');

/**
 * Runs a script's work, and ends with a plain message where the machine lacks something.
 * @param {() => Promise<boolean>} work
 */
export async function task(work) {
  try {
    process.exitCode = (await work()) ? 0 : 1;
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`\n${error.message}`);
    process.exitCode = 1;
  }
}
