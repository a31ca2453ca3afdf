import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withApp, type App } from '../app/launch';
import { ratio, rounded, type Part } from '../figures';
import { createStage, USUAL } from '../homes';

const EARLY_MS = 5000;
/** V8 gives back the garbage of a start only after up to 35 s of quiet. The CPU figure includes that work. */
const WATCHED_MS = 40_000;
/** Two polls' time. */
const HIDDEN_MS = 4000;
const HAS_PSS = existsSync('/proc/self/smaps_rollup');

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** A process and all below it. A page that several share counts once. */
function proportionalKiB(pid: number): number {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  const own = /^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1];
  return Number(own) + sum(children.map(Number).map(proportionalKiB));
}

async function mebibytes(app: App): Promise<number> {
  if (HAS_PSS) return proportionalKiB(app.pid) / 1024;
  return sum((await app.order('usage')).processes.map(({ memory }) => memory.workingSetSize)) / 1024;
}

async function activity(app: App, milliseconds: number) {
  const before = await app.order('usage');
  await sleep(milliseconds);
  const after = await app.order('usage');
  const seconds = ({ processes }: typeof after) => sum(processes.map(({ cpu }) => cpu.cumulativeCPUUsage ?? NaN));
  return {
    percent: ((seconds(after) - seconds(before)) * 1000 * 100) / milliseconds,
    calls: after.calls - before.calls,
  };
}

async function shown(app: App) {
  await sleep(EARLY_MS);
  const early = await mebibytes(app);
  return { early, ...(await activity(app, WATCHED_MS)), settled: await mebibytes(app) };
}

async function hidden(app: App) {
  await app.order('hide');
  await sleep(1000);
  return activity(app, HIDDEN_MS);
}

/** One window after the other, since two would share their program's pages. Memory varies too little to need rounds. */
export const idle: Part = async (scratch) => {
  const stage = createStage(scratch, USUAL);
  const whileHidden = await withApp('toolboard', stage, hidden);
  const ours = await withApp('toolboard', stage, shown);
  const empty = await withApp('empty', stage, shown);
  const memory = (when: string) => `Memory (${HAS_PSS ? 'PSS' : 'working set'}) ${when}, against an empty window`;
  return [
    ratio(memory('once idle'), [ours.settled], [empty.settled], 'MiB', 1.25),
    ratio(memory(`after ${EARLY_MS / 1000} s`), [ours.early], [empty.early], 'MiB'),
    {
      measure: 'Idle CPU, of one core',
      value: ours.percent,
      unit: '%',
      target: 1,
      detail: `the empty window: ${rounded(empty.percent)} %`,
    },
    {
      measure: `Polling while hidden, in ${HIDDEN_MS / 1000} s`,
      value: whileHidden.calls,
      unit: 'calls',
      target: 0,
      detail: `while shown: ${ours.calls} in ${WATCHED_MS / 1000} s`,
    },
  ];
};
