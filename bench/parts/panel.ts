import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type {} from '../../e2e/panel/desktop';
import { startRelay, type Relay } from '../../e2e/panel/relay';
import { CHECKOUT } from '../../e2e/support/sandbox';
import { PROGRAMS, whenPainted, withApp, type App } from '../app/launch';
import { costOf } from '../command';
import { interleaved, ratio, type Figure, type Part } from '../figures';
import { createStage, TEN_TIMES, USUAL, type Size, type Stage } from '../homes';
import { clickFigures, TEN_TIMES_TARGETS, USUAL_TARGETS } from './clicks';

const ROUNDS = 7;

const textOf = (path: string) => readFileSync(join(CHECKOUT, path), 'utf8');

function panelStage(scratch: string, size: Size, relay: Relay): Stage {
  const { folder, env } = createStage(scratch, size);
  const page = join(CHECKOUT, 'e2e', 'panel', 'index.html');
  return { folder, env: { ...env, BENCH_PAGE: page, BENCH_RELAY: relay.origin } };
}

/** Loads the panel with its matrix in the main area, while no board runs yet. Gives the time to the first painted box. */
async function openMatrix(app: App, relay: Relay, { env }: Stage): Promise<number> {
  await relay.restart({ ...env, PATH: dirname(process.execPath) });
  await app.order('evaluate', `${textOf('.cache/bench-desktop/page.js')}; null`);
  const painted = app.inPage(whenPainted, PROGRAMS.toolboard.usable);
  const start = await app.inPage(async (source) => {
    localStorage.setItem('choices', JSON.stringify({ isPaneShown: false }));
    // The matrix gets as much room as in the window.
    desktop.look('light', 0);
    document.querySelector('h1')!.style.cssText = 'height: 0; margin: 0; overflow: hidden';
    const now = Date.now();
    await desktop.load(source);
    desktop.runCommand('Toolboard: Open the matrix');
    return now;
  }, textOf('hermes-plugin/desktop/plugin.js'));
  return (await painted) - start;
}

async function firstMatrix(stage: Stage, relay: Relay): Promise<Figure> {
  const { panel, list } = await interleaved(ROUNDS, {
    panel: () => withApp('desktop', stage, (app) => openMatrix(app, relay, stage)),
    list: () => costOf(stage, 'list').ms,
  });
  return ratio('The panel’s first matrix, against `list`', panel, list, 'ms', 2);
}

export const panel: Part = async (scratch) => {
  const relay = await startRelay();
  try {
    const figures = [await firstMatrix(panelStage(scratch, USUAL, relay), relay)];
    for (const [size, targets] of [
      [USUAL, USUAL_TARGETS],
      [TEN_TIMES, TEN_TIMES_TARGETS],
    ] as const) {
      const setting = {
        program: 'desktop',
        stage: () => panelStage(scratch, size, relay),
        prepare: (app: App, stage: Stage) => openMatrix(app, relay, stage),
      } as const;
      figures.push(...(await clickFigures({ ...size, name: `${size.name}, in the panel` }, targets, setting)));
    }
    return figures;
  } finally {
    relay.stop();
  }
};
