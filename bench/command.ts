import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TOOLBOARD, type Stage } from './homes';

const REPORT_PEAK = `if (require('node:worker_threads').isMainThread)
  process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

export type Cost = Record<'ms' | 'MiB', number>;

/** Runs one of Toolboard's commands, which must end with the expected code. */
export function costOf({ folder, env }: Stage, command: string, expected = 0): Cost {
  const preload = join(folder, 'report-peak.cjs');
  writeFileSync(preload, REPORT_PEAK);
  const args = ['-r', preload, TOOLBOARD, ...command.split(' ')];
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
  if (status !== expected) throw new Error(`\`${command}\` ended with ${status}: ${String(output[2])}`);
  return { ms: performance.now() - start, MiB: Number(output[3]) / 1024 };
}
