import { setTimeout as sleep } from 'node:timers/promises';
import { withApp, type App } from '../app/launch';
import { interleaved, ratio, type Part } from '../figures';
import { createStage, USUAL } from '../homes';

/** Chromium keeps a script's compiled code from its second run on, once the page has settled. */
const WARM_UPS = 3;
const ROUNDS = 11;

export const launch: Part = async (scratch) => {
  const stage = createStage(scratch, USUAL);
  const both = <Sample>(rounds: number, work: (app: App) => Sample | Promise<Sample>) =>
    interleaved(rounds, { ours: () => withApp('toolboard', stage, work), empty: () => withApp('empty', stage, work) });
  await both(WARM_UPS, () => sleep(500));
  const { ours, empty } = await both(ROUNDS, ({ launchMs }) => launchMs);
  return [ratio('Launch, against an empty window', ours, empty, 'ms', 1.6)];
};
