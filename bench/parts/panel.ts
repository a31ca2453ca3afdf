import type { Relay } from '../../e2e/panel/relay';
import { withApp, type App } from '../app/launch';
import { forPanel, openMatrix, withRelay } from '../app/panel';
import { costOf } from '../command';
import { interleaved, ratio, type Figure, type Part } from '../figures';
import { createStage, TEN_TIMES, USUAL, type Size, type Stage } from '../homes';
import { clickFigures, TEN_TIMES_TARGETS, USUAL_TARGETS, type Timing } from './clicks';

const ROUNDS = 5;

async function firstMatrix(stage: Stage, relay: Relay): Promise<Figure> {
  const { panel, list } = await interleaved(ROUNDS, {
    panel: () => withApp('desktop', stage, (app) => openMatrix(app, relay, stage)),
    list: () => costOf(stage, 'list').ms,
  });
  return ratio('The panel’s first matrix, against `list`', panel, list, 'ms', 2);
}

const clicksInPanel = (scratch: string, relay: Relay, size: Size, targets: Timing): Promise<Figure[]> =>
  clickFigures({ ...size, name: `${size.name}, in the panel` }, targets, {
    program: 'desktop',
    stage: () => forPanel(createStage(scratch, size), relay),
    prepare: (app: App, stage: Stage) => openMatrix(app, relay, stage),
  });

export const panel: Part = (scratch) =>
  withRelay(async (relay) => [
    await firstMatrix(forPanel(createStage(scratch, USUAL), relay), relay),
    ...(await clicksInPanel(scratch, relay, USUAL, USUAL_TARGETS)),
    ...(await clicksInPanel(scratch, relay, TEN_TIMES, TEN_TIMES_TARGETS)),
  ]);
