import { execFileSync, spawnSync } from 'node:child_process';
import { linkSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { CHECKOUT } from '../../e2e/support/sandbox';
import { outputOf } from '../../scripts/setup/programs.mjs';
import type { Backend } from '../../shared/contract/backend';
import { withApp, type App } from '../app/launch';
import { interleaved, percentile, ratio, rounded, type Figure, type Part } from '../figures';
import { writeLongHistory } from '../history';
import { createStage, TOOLBOARD, USUAL, type Stage } from '../homes';
import { clickFigures, USUAL_TARGETS } from './clicks';
import { REPORT_PEAK } from './growth';

const ROUNDS = 5;
const LAUNCHES = { warmUps: 3, rounds: 7 };

const databaseOf = ({ folder }: Stage) => join(folder, 'hermes', 'state.db');
const median = (values: readonly number[]) => percentile(values, 0.5);

/** Without a history the command starts and reads the home all the same, and then has nothing to count. */
function runUsage({ folder, env }: Stage, expected: number) {
  const preload = join(folder, 'report-peak.cjs');
  writeFileSync(preload, `if (require('node:worker_threads').isMainThread) ${REPORT_PEAK}`);
  const start = performance.now();
  const { status, output } = spawnSync(process.execPath, ['-r', preload, TOOLBOARD, 'usage'], {
    env,
    stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
  });
  if (status !== expected) throw new Error(`\`usage\` ended with ${status}: ${String(output[2])}`);
  return { ms: performance.now() - start, MB: (Number(output[3]) * 1024) / 1e6 };
}

function runSqlite(stage: Stage) {
  const since = Math.floor(Date.now() / 1000) - 30 * 86_400;
  const values = { since, profile: "'default'", keeper: "'default'", profiles: "'[]'", tools: "'[]'" };
  const input = [
    ...Object.entries(values).map(([name, value]) => `.parameter set :${name} "${value}"`),
    readFileSync(join(CHECKOUT, 'hermes-plugin', 'dashboard', 'usage.sql'), 'utf8'),
  ].join('\n');
  const start = performance.now();
  execFileSync('sqlite3', ['-bail', databaseOf(stage)], { input, maxBuffer: 2 ** 26 });
  return { ms: performance.now() - start, MB: 0 };
}

async function counting(long: Stage, none: Stage): Promise<Figure[]> {
  const { ours, idle, sqlite } = await interleaved(ROUNDS, {
    ours: () => runUsage(long, 0),
    idle: () => runUsage(none, 2),
    sqlite: () => runSqlite(long),
  });
  const of = (samples: typeof ours, unit: 'ms' | 'MB') => median(samples.map((sample) => sample[unit]));
  return [
    {
      measure: 'Counting a million messages',
      value: of(ours, 'ms') - of(idle, 'ms'),
      unit: 'ms',
      target: Math.round(2 * of(sqlite, 'ms') + 300),
      detail: `\`sqlite3\` needs ${rounded(of(sqlite, 'ms'))} ms`,
    },
    {
      measure: 'Memory that counting adds',
      value: of(ours, 'MB') - of(idle, 'MB'),
      unit: 'MB',
      target: 200,
      detail: `${rounded(of(ours, 'MB'))} MB against ${rounded(of(idle, 'MB'))} MB`,
    },
  ];
}

async function firstPaint(long: Stage, none: Stage): Promise<Figure> {
  const both = <Sample>(rounds: number, work: (app: App) => Sample | Promise<Sample>) =>
    interleaved(rounds, {
      ours: () => withApp('toolboard', long, work),
      without: () => withApp('toolboard', none, work),
    });
  await both(LAUNCHES.warmUps, () => sleep(500));
  const { ours, without } = await both(LAUNCHES.rounds, ({ launchMs }) => launchMs);
  return ratio('Launch with a million messages, against none', ours, without, 'ms', 1.1);
}

function keepCounting() {
  const { board } = (window as unknown as { toolboard: Backend }).toolboard;
  const count = (): void => void board.usage({ days: 30, fresh: true }).then(count);
  count();
}

export const usage: Part = async (scratch) => {
  if (outputOf('sqlite3', ['-version']) === undefined) {
    console.error('Skipped usage: it needs the `sqlite3` program.');
    return [];
  }
  const [long, none] = [createStage(scratch, USUAL), createStage(scratch, USUAL)];
  writeLongHistory(databaseOf(long));
  return [
    ...(await counting(long, none)),
    await firstPaint(long, none),
    ...(await clickFigures({ ...USUAL, name: 'while counting' }, USUAL_TARGETS, {
      stage: () => withHistoryOf(long, createStage(scratch, USUAL)),
      prepare: (app) => app.inPage(keepCounting, null),
    })),
  ];
};

/** A window keeps its draft, so each gets a stage of its own. */
function withHistoryOf(long: Stage, stage: Stage): Stage {
  linkSync(databaseOf(long), databaseOf(stage));
  return stage;
}
