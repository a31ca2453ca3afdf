import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { CHECKOUT } from '../../e2e/support/sandbox';
import { interleaved, ratio, type Part } from '../figures';
import { createStage, TEN_TIMES, USUAL, type Size } from '../homes';
import type { Cost } from '../worker/cost';

const ROUNDS = 5;
const WORKER = [join(CHECKOUT, '.cache', 'bench-worker', 'worker.cjs'), join(CHECKOUT, 'hermes-plugin')];

export const growth: Part = async (scratch) => {
  const costAt = (size: Size) => () =>
    JSON.parse(
      execFileSync(process.execPath, WORKER, { env: createStage(scratch, size).env, encoding: 'utf8' }),
    ) as Cost;
  const { usual, large } = await interleaved(ROUNDS, { usual: costAt(USUAL), large: costAt(TEN_TIMES) });
  const compare = (what: string, key: keyof Cost, unit: string) => {
    const of = (costs: readonly Cost[]) => costs.map((cost) => cost[key]);
    return ratio(`${what}, ten times against usual`, of(large), of(usual), unit, 12);
  };
  return [
    compare('Load', 'load', 'ms'),
    compare('Plan', 'plan', 'ms'),
    compare('Review and save', 'save', 'ms'),
    compare('Memory for all three', 'mebibytes', 'MiB'),
    compare('Switching every server', 'servers', 'ms'),
  ];
};
