import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { withApp, type App } from '../app/launch';
import { openEveryRow, pointAt } from '../app/matrix';
import { percentile, rounded, type Figure, type Part } from '../figures';
import { createStage, TEN_TIMES } from '../homes';

const MIDDLE = { x: 600, y: 500 };
const FRAME_MS = 16;
const KEY_REPEAT_MS = 33;

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  /** In microseconds. */
  readonly dur?: number;
  readonly args?: { readonly name?: string };
}

/** The length of each task on the page's thread, from Chromium's own trace. */
async function tasksDuring(app: App, file: string, action: (app: App) => Promise<void>): Promise<number[]> {
  const position = () => app.inPage(() => document.querySelector('[role=treegrid]')!.scrollTop, null);
  const before = await position();
  await app.order('startTrace', ['disabled-by-default-devtools.timeline']);
  await action(app);
  await sleep(300);
  await app.order('stopTrace', file);
  if ((await position()) === before) throw new Error('The matrix did not move');

  const { traceEvents } = JSON.parse(readFileSync(file, 'utf8')) as { traceEvents: TraceEvent[] };
  const threads = traceEvents.filter(({ args }) => args?.name === 'CrRendererMain');
  return traceEvents
    .filter(({ name, pid, tid }) => name === 'RunTask' && threads.some((each) => each.pid === pid && each.tid === tid))
    .map(({ dur = 0 }) => dur / 1000);
}

/** A notch in each frame down, right and left, and then jumps as when the scroll bar is dragged. */
async function scroll(app: App) {
  const runs = [
    { count: 100, deltaX: 0, deltaY: -120, pause: FRAME_MS },
    { count: 20, deltaX: -120, deltaY: 0, pause: FRAME_MS },
    { count: 20, deltaX: 120, deltaY: 0, pause: FRAME_MS },
    { count: 15, deltaX: 0, deltaY: -3000, pause: 100 },
  ];
  for (const { count, pause, ...deltas } of runs) {
    for (let turn = 0; turn < count; turn++) {
      await app.order('input', [{ type: 'mouseWheel', ...MIDDLE, ...deltas, hasPreciseScrollingDeltas: true }]);
      await sleep(pause);
    }
  }
}

/** Each key is held for long enough to move the view, and the why pane follows. */
async function holdKeys(app: App) {
  await app.order('input', [pointAt('mouseDown', MIDDLE), pointAt('mouseUp', MIDDLE)]);
  for (const [keyCode, count] of Object.entries({ Up: 60, Right: 30, Down: 30, Left: 25, PageUp: 8 })) {
    for (let turn = 0; turn < count; turn++) {
      await app.order('input', [{ type: 'keyDown', keyCode }]);
      await sleep(KEY_REPEAT_MS);
    }
    await app.order('input', [{ type: 'keyUp', keyCode }]);
  }
}

export const scrolling: Part = (scratch) =>
  withApp('toolboard', createStage(scratch, TEN_TIMES), async (app) => {
    async function measure(what: string, action: typeof scroll): Promise<Figure> {
      const tasks = await tasksDuring(app, join(scratch, 'trace.json'), action);
      const detail = `99th percentile ${rounded(percentile(tasks, 0.99))} ms`;
      return { measure: `Longest task, ${what}, ten times`, value: Math.max(...tasks), unit: 'ms', target: 50, detail };
    }
    await openEveryRow(app, TEN_TIMES);
    return [await measure('scrolling', scroll), await measure('arrow keys', holdKeys)];
  });
