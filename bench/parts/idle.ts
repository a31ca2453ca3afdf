import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { withApp, type App } from '../app/launch';
import { ratio, type Part } from '../figures';
import { createStage, USUAL } from '../homes';

/** V8 gives back the garbage of a start only after up to 35 s of quiet. */
const IDLE_MS = 40_000;
const HAS_PSS = existsSync('/proc/self/smaps_rollup');

const sum = (values: readonly number[]) => values.reduce((total, value) => total + value, 0);

/** The memory of a process and all its descendants. Memory that several of them share counts once. */
function proportionalKiB(pid: number): number {
  const children = readdirSync(`/proc/${pid}/task`).flatMap(
    (task) => readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8').match(/\d+/g) ?? [],
  );
  const own = /^Pss: +(\d+)/m.exec(readFileSync(`/proc/${pid}/smaps_rollup`, 'utf8'))?.[1];
  return Number(own) + sum(children.map(Number).map(proportionalKiB));
}

async function idleMebibytes(app: App): Promise<number> {
  await sleep(IDLE_MS);
  if (HAS_PSS) return proportionalKiB(app.pid) / 1024;
  return sum((await app.order('processes')).map(({ memory }) => memory.workingSetSize)) / 1024;
}

/**
 * The windows run one after the other, because two at once would share Electron's memory. One run of each is enough.
 */
export const idle: Part = async (scratch) => {
  const stage = createStage(scratch, USUAL);
  const ours = await withApp('toolboard', stage, idleMebibytes);
  const empty = await withApp('empty', stage, idleMebibytes);
  return [ratio('Idle memory, against an empty window', [ours], [empty], 'MiB', 1.25)];
};
