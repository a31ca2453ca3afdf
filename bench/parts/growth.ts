import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { interleaved, ratio, type Figure, type Part } from '../figures';
import { createStage, TEN_TIMES, TOOLBOARD, USUAL, type Size } from '../homes';

const ROUNDS = 3;
export const REPORT_PEAK = `process.on('exit', () => require('node:fs').writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Run in this order on a new home, so that each change saves and the history has entries. */
const COMMANDS = [
  'list',
  'list --json',
  'why terminal --platform telegram',
  'check',
  'disable terminal --platform cli',
  'disable mcp-* --platform telegram',
  'enable mcp-* --platform slack',
  'disable mcp-* --everywhere',
  'unblock mcp-*',
  'preset safe --platform discord',
  'history',
];

type Cost = Record<'ms' | 'MiB', number>;

function costsAt(scratch: string, size: Size): Cost[] {
  const { folder, env } = createStage(scratch, size);
  const preload = join(folder, 'report-peak.cjs');
  writeFileSync(preload, REPORT_PEAK);
  return COMMANDS.map((command) => {
    const args = ['-r', preload, TOOLBOARD, ...command.split(' ')];
    const start = performance.now();
    const { status, output } = spawnSync(process.execPath, args, { env, stdio: ['ignore', 'ignore', 'pipe', 'pipe'] });
    // `check` has findings in this home.
    if (status !== (command === 'check' ? 1 : 0))
      throw new Error(`\`${command}\` ended with ${status}: ${String(output[2])}`);
    return { ms: performance.now() - start, MiB: Number(output[3]) / 1024 };
  });
}

export const growth: Part = async (scratch) => {
  const { usual, large } = await interleaved(ROUNDS, {
    usual: () => costsAt(scratch, USUAL),
    large: () => costsAt(scratch, TEN_TIMES),
  });
  function worst(what: string, unit: keyof Cost): Figure {
    const figures = COMMANDS.map((command, at) => {
      const of = (rounds: Cost[][]) => rounds.map((costs) => costs[at]![unit]);
      const figure = ratio(`${what} of a command, ten times against usual`, of(large), of(usual), unit, 12);
      return { ...figure, detail: `\`${command}\`: ${figure.detail}` };
    });
    return figures.reduce((most, figure) => (figure.value > most.value ? figure : most));
  }
  return [worst('Time', 'ms'), worst('Memory', 'MiB')];
};
