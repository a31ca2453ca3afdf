// The side panel, in a stand-in for Hermes Desktop and on the real relay.
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type {} from '../../e2e/panel/desktop';
import { startRelay, type Relay } from '../../e2e/panel/relay';
import { CHECKOUT } from '../../e2e/support/sandbox';
import type { Stage } from '../homes';
import { labelOf } from './labels';
import { PROGRAMS, whenPainted, type App } from './launch';

const textOf = (path: string) => readFileSync(join(CHECKOUT, path), 'utf8');

export async function withRelay<Result>(work: (relay: Relay) => Promise<Result>): Promise<Result> {
  const relay = await startRelay();
  try {
    return await work(relay);
  } finally {
    relay.stop();
  }
}

/** The same home, with the variables that tell the stand-in its page and its relay. */
export function forPanel({ folder, env }: Stage, relay: Relay): Stage {
  const page = join(CHECKOUT, 'e2e', 'panel', 'index.html');
  return { folder, env: { ...env, BENCH_PAGE: page, BENCH_RELAY: relay.origin } };
}

/**
 * Loads the panel with its matrix in the main area, while no board runs yet. Gives the time to the first painted box.
 */
export async function openMatrix(app: App, relay: Relay, { env }: Stage): Promise<number> {
  await relay.restart({ ...env, PATH: dirname(process.execPath) });
  await app.order('evaluate', `${textOf('.cache/bench-desktop/page.js')}; null`);
  const painted = app.inPage(whenPainted, PROGRAMS.toolboard.usable);
  const start = await app.inPage(
    async ({ source, command }) => {
      localStorage.setItem('choices', JSON.stringify({ isPaneShown: false }));
      // The matrix gets as much room as in the window.
      desktop.look('light', 0);
      document.querySelector('h1')!.style.cssText = 'height: 0; margin: 0; overflow: hidden';
      const now = Date.now();
      await desktop.load(source);
      desktop.runCommand(command);
      return now;
    },
    { source: textOf('hermes-plugin/desktop/plugin.js'), command: labelOf('panel.command.matrix') },
  );
  return (await painted) - start;
}
