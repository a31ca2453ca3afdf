import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '../e2e/support/sandbox';
import type { Stage } from './homes';

export const TOOLBOARD = join(CHECKOUT, 'bin', 'toolboard.js');
const REPORT_PEAK = `process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs the command line on a stage's home, and gives its time and its peak memory. */
export function runCommand({ folder, env }: Stage, command: string) {
  const preload = join(folder, 'report-peak.cjs');
  writeFileSync(preload, REPORT_PEAK);
  const start = performance.now();
  const { status, stderr, output } = spawnSync(process.execPath, ['-r', preload, TOOLBOARD, ...command.split(' ')], {
    env,
    encoding: 'utf8',
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  return { status, stderr, ms: performance.now() - start, MiB: Number(output[3]) / 1024 };
}
