// Runs checks two at a time. Playwright drives one window at a time, which alone would leave a core idle.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { ROOT } from './task.mjs';

/**
 * @typedef {Record<string, string>} Checks Command lines by name, which run one after another.
 * @typedef {{ name: string, passed: boolean, seconds: number, output: string }} Result
 */

/** The last lines of a failed check name its failed tests. They come again at the end, where one looks first. */
const REPEATED_LINES = 12;

/**
 * A check in the background keeps its output for later, and gives way to the windows, whose tests wait for real time.
 * @param {Checks} checks
 * @param {boolean} isInBackground
 */
async function runInTurn(checks, isInBackground) {
  /** @type {Result[]} */
  const results = [];
  for (const [name, line] of Object.entries(checks)) {
    if (!isInBackground) console.log(`\n== ${name}`);
    const start = Date.now();
    const child = spawn(line, { cwd: ROOT, shell: true, stdio: ['ignore', 'pipe', 'pipe'] });
    if (isInBackground && child.pid) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
    let output = '';
    for (const stream of [child.stdout, child.stderr]) {
      stream.setEncoding('utf8').on('data', (text) => (output += text));
      if (!isInBackground) stream.pipe(process.stdout);
    }
    const [code] = await once(child, 'close');
    const seconds = Math.round((Date.now() - start) / 1000);
    results.push({ name, passed: code === 0, seconds, output });
  }
  return results;
}

/**
 * Runs the stages one after another, prints a summary, and says whether every check passed.
 * @param {readonly { foreground: Checks, background: Checks }[]} stages
 */
export async function runStages(stages) {
  /** @type {Result[]} */
  const results = [];
  for (const { foreground, background } of stages) {
    const [shown, kept] = await Promise.all([runInTurn(foreground, false), runInTurn(background, true)]);
    for (const { name, output } of kept) console.log(`\n== ${name}\n${output.trimEnd()}`);
    results.push(...shown, ...kept);
  }
  console.log();
  for (const { name, passed, seconds } of results)
    console.log(`${passed ? 'ok    ' : 'FAILED'} ${name} (${seconds} s)`);
  for (const { name, output } of results.filter(({ passed }) => !passed))
    console.log(`\n== The end of ${name}\n${output.trimEnd().split('\n').slice(-REPEATED_LINES).join('\n')}`);
  return results.every(({ passed }) => passed);
}
