import { setTimeout as sleep } from 'node:timers/promises';
import { withApp, type App } from '../app/launch';
import { interleaved, ratio, type Figure, type Part } from '../figures';
import { createStage, USUAL, type Stage } from '../homes';

/** The first launches are not timed, because Chromium caches a script's compiled code only from its second run on. */
const WARM_UPS = 3;
const ROUNDS = 9;

type Window = readonly [program: Parameters<typeof withApp>[0], stage: Stage];

export async function launchFigure(measure: string, one: Window, other: Window, target: number): Promise<Figure> {
  const both = <Sample>(rounds: number, work: (app: App) => Sample | Promise<Sample>) =>
    interleaved(rounds, { ours: () => withApp(...one, work), base: () => withApp(...other, work) });
  await both(WARM_UPS, () => sleep(500));
  const { ours, base } = await both(ROUNDS, ({ launchMs }) => launchMs);
  return ratio(measure, ours, base, 'ms', target);
}

export const launch: Part = async (scratch) => {
  const stage = createStage(scratch, USUAL);
  return [await launchFigure('Launch, against an empty window', ['toolboard', stage], ['empty', stage], 1.6)];
};
