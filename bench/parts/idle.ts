import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withApp, type App } from '../app/launch';
import { interleaved, median, ratio, rounded, type Part } from '../figures';
import { createStage, USUAL } from '../homes';

const ROUNDS = 3;
const SETTLING_MS = 2000;
/** A whole number of polls. */
const WATCHED_MS = 4000;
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

async function watch(app: App) {
  const before = await app.order('usage');
  await sleep(WATCHED_MS);
  const after = await app.order('usage');
  const seconds = ({ processes }: typeof after) => sum(processes.map(({ cpu }) => cpu.cumulativeCPUUsage ?? NaN));
  const kiB = HAS_PSS ? proportionalKiB(app.pid) : sum(after.processes.map(({ memory }) => memory.workingSetSize));
  return {
    mebibytes: kiB / 1024,
    percent: ((seconds(after) - seconds(before)) * 1000 * 100) / WATCHED_MS,
    calls: after.calls - before.calls,
  };
}

async function shown(app: App) {
  await sleep(SETTLING_MS);
  return watch(app);
}

async function hidden(app: App) {
  await app.order('hide');
  return shown(app);
}

export const idle: Part = async (scratch) => {
  const stage = createStage(scratch, USUAL);
  const whileHidden = await withApp('toolboard', stage, hidden);
  const { ours, empty } = await interleaved(ROUNDS, {
    ours: () => withApp('toolboard', stage, shown),
    empty: () => withApp('empty', stage, shown),
  });
  const of = (samples: typeof ours, key: keyof typeof whileHidden) => samples.map((sample) => sample[key]);
  const memory = `Idle memory (${HAS_PSS ? 'PSS' : 'working set'}), against an empty window`;
  return [
    ratio(memory, of(ours, 'mebibytes'), of(empty, 'mebibytes'), 'MiB', 1.25),
    {
      measure: 'Idle CPU, of one core',
      value: median(of(ours, 'percent')),
      unit: '%',
      target: 1,
      detail: `the empty window: ${rounded(median(of(empty, 'percent')))} %`,
    },
    {
      measure: `Polling while hidden, in ${WATCHED_MS / 1000} s`,
      value: whileHidden.calls,
      unit: 'calls',
      target: 0,
      detail: `while shown: ${median(of(ours, 'calls'))}`,
    },
  ];
};
