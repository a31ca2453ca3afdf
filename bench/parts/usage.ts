import { execFileSync } from 'node:child_process';
import { linkSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CHECKOUT } from '../../e2e/support/sandbox';
import { outputOf } from '../../scripts/setup/programs.mjs';
import type { Backend } from '../../shared/contract/backend';
import { costOf, type Cost } from '../command';
import { interleaved, median, rounded, type Figure, type Part } from '../figures';
import { writeLongHistory } from '../history';
import { createStage, USUAL, type Stage } from '../homes';
import { clickFigures, USUAL_TARGETS } from './clicks';
import { launchFigure } from './launch';

const ROUNDS = 3;
const MB_IN_MIB = 2 ** 20 / 1e6;

const databaseOf = ({ folder }: Stage) => join(folder, 'hermes', 'state.db');

function runSqlite(stage: Stage) {
  const since = Math.floor(Date.now() / 1000) - 30 * 86_400;
  const values = { since, profile: "'default'", keeper: "'default'", profiles: "'[]'", tools: "'[]'" };
  const input = [
    ...Object.entries(values).map(([name, value]) => `.parameter set :${name} "${value}"`),
    ...['stand-ins.sql', 'usage.sql'].map((name) =>
      readFileSync(join(CHECKOUT, 'electron', 'host', 'usage', name), 'utf8'),
    ),
  ].join('\n');
  const start = performance.now();
  execFileSync('sqlite3', ['-bail', databaseOf(stage)], { input, maxBuffer: 2 ** 26 });
  return { ms: performance.now() - start, MiB: 0 };
}

async function counting(long: Stage, none: Stage): Promise<Figure[]> {
  const { ours, idle, sqlite } = await interleaved(ROUNDS, {
    ours: () => costOf(long, 'usage'),
    // Without a history the command starts and reads the home all the same, and then has nothing to count.
    idle: () => costOf(none, 'usage', 2),
    sqlite: () => runSqlite(long),
  });
  const time = (costs: Cost[]) => median(costs.map(({ ms }) => ms));
  const memory = (costs: Cost[]) => median(costs.map(({ MiB }) => MiB * MB_IN_MIB));
  return [
    {
      measure: 'Counting a million messages',
      value: time(ours) - time(idle),
      unit: 'ms',
      target: Math.round(2 * time(sqlite) + 300),
      detail: `\`sqlite3\` needs ${rounded(time(sqlite))} ms`,
    },
    {
      measure: 'Memory that counting adds',
      value: memory(ours) - memory(idle),
      unit: 'MB',
      target: 200,
      detail: `${rounded(memory(ours))} MB against ${rounded(memory(idle))} MB`,
    },
  ];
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
    await launchFigure('Launch with a million messages, against none', ['toolboard', long], ['toolboard', none], 1.1),
    ...(await clickFigures({ ...USUAL, name: 'while counting' }, USUAL_TARGETS, {
      stage: () => withHistoryOf(long, createStage(scratch, USUAL)),
      prepare: (app) => app.inPage(keepCounting, null),
    })),
  ];
};

/** Links the long history into a new home, so that the window there starts with no draft and no stored choices. */
function withHistoryOf(long: Stage, stage: Stage): Stage {
  linkSync(databaseOf(long), databaseOf(stage));
  return stage;
}
