import { setTimeout as sleep } from 'node:timers/promises';
import { UNTHROTTLED, withApp, type App, type PROGRAMS } from '../app/launch';
import { openEveryRow } from '../app/matrix';
import type { Input } from '../app/probe';
import { percentile, rounded, type Figure, type Part } from '../figures';
import { createStage, TEN_TIMES, USUAL, type Size, type Stage } from '../homes';

const CLICKS = 60;
const PAUSE_MS = 80;

type Kind = 'toolset' | 'tool' | 'again' | 'block';
/** The kinds of box that are switched on one screenful. `again` switches the previous box back. */
const MIX: readonly Kind[] = [
  'toolset',
  'tool',
  'tool',
  'again',
  'toolset',
  'tool',
  'toolset',
  'tool',
  'tool',
  'block',
];

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Timing {
  readonly tick: number;
  readonly result: number;
}

/** One of the boxes in view that a click switches and that the draft has not changed yet. */
function pickBox({ kind, seed }: { kind: Kind; seed: number }): Point {
  const cell = `${kind === 'block' ? '.tb-block' : '.tb-cell:not(.tb-block)'}:not([data-changed])`;
  const box = '[role=checkbox]:not([aria-disabled], [aria-readonly], [data-tick=true])';
  function boxesIn(row: string): Element[] {
    const boxes = [...document.querySelectorAll(`[data-line^="${row} "] > ${cell} > ${box}`)];
    const first = (seed * 7919) % boxes.length;
    return [...boxes.slice(first), ...boxes.slice(0, first)];
  }
  // A server with many tools can fill the view, which then has no toolset's row.
  for (const element of [...(kind === 'toolset' ? boxesIn('toolset') : []), ...boxesIn('tool')]) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
    if (document.elementFromPoint(point.x, point.y) === element) return point;
  }
  throw new Error(`No box in view for a click of the kind "${kind}"`);
}

/**
 * Runs in the page, and times the next press. `tick` ends with the first frame, where the box shows the page's guess.
 * `result` ends with the frame that has the board's answer, which is known by a cell's mark of change or by a refusal.
 */
function timeSwitch({ x, y, event }: Point & { event: string }): Promise<Timing> {
  const frameEnd = () =>
    new Promise<number>((resolve) =>
      requestAnimationFrame(() => resolve(scheduler.postTask(() => performance.now(), { priority: 'user-blocking' }))),
    );
  const guessed = new Promise<{ pressed: number; end: number }>((resolve) => {
    const onPress = ({ timeStamp: pressed }: Event) => void frameEnd().then((end) => resolve({ pressed, end }));
    addEventListener(event, onPress, { once: true, capture: true });
  });
  const answered = new Promise<number>((resolve) => {
    const observer = new MutationObserver((changes) => {
      if (!changes.some(({ type, addedNodes }) => type === 'attributes' || addedNodes.length > 0)) return;
      observer.disconnect();
      resolve(frameEnd());
    });
    observer.observe(document.elementFromPoint(x, y)!.parentElement!, { attributeFilter: ['data-changed'] });
    observer.observe(document.querySelector('.tb-outcome')!, { childList: true });
  });
  return Promise.all([guessed, answered]).then(([{ pressed, end }, answer]) => ({
    tick: end - pressed,
    result: answer - pressed,
  }));
}

function scrollTo({ across, down }: { across: number; down: number }) {
  const grid = document.querySelector('[role=treegrid]')!;
  grid.scrollTo((grid.scrollWidth - grid.clientWidth) * across, (grid.scrollHeight - grid.clientHeight) * down);
}

async function timeInput(app: App, point: Point, event: string, input: Input[]): Promise<Timing> {
  const timed = app.inPage(timeSwitch, { ...point, event });
  // Input could reach a busy page before the script that times it. Scripts run in order, so an empty one is awaited.
  await app.inPage(() => null, null);
  await sleep(PAUSE_MS);
  await app.order('input', input);
  return timed;
}

const mouseAt = (point: Point, ...types: ('mouseMove' | 'mouseDown' | 'mouseUp')[]): Input[] =>
  types.map((type) => ({ type, ...point, button: 'left', clickCount: 1 }));

/** A box switches when the button is released. The release is sent at once, so that no hand's time is counted. */
async function click(app: App, point: Point): Promise<Timing> {
  await app.order('input', mouseAt(point, 'mouseMove'));
  return timeInput(app, point, 'pointerdown', mouseAt(point, 'mouseDown', 'mouseUp'));
}

/** The pointer does not rest on the box first, so the board cannot work the click out ahead. */
const clickAtOnce = (app: App, point: Point): Promise<Timing> =>
  timeInput(app, point, 'pointerdown', mouseAt(point, 'mouseMove', 'mouseDown', 'mouseUp'));

const focusAt = ({ x, y }: Point) => (document.elementFromPoint(x, y) as HTMLElement).focus({ preventScroll: true });

async function pressSpace(app: App, point: Point): Promise<Timing> {
  const space = (type: 'keyDown' | 'keyUp'): Input => ({ type, keyCode: 'Space' });
  await app.inPage(focusAt, point);
  return timeInput(app, point, 'keydown', [space('keyDown'), space('keyUp')]);
}

/** Switches boxes all over the matrix. */
async function switchAround(app: App, size: Size, switchAt: typeof click): Promise<Timing[]> {
  await openEveryRow(app, size);
  const times: Timing[] = [];
  let point: Point = { x: 0, y: 0 };
  for (let seed = 0; seed < CLICKS; seed++) {
    const kind = MIX[seed % MIX.length]!;
    if (seed % MIX.length === 0 || kind === 'block') {
      const share = (seed - (seed % MIX.length)) / CLICKS;
      // The share is squared, so that Hermes' own toolsets at the top get their share of the clicks.
      await app.inPage(scrollTo, { across: kind === 'block' ? 0 : share, down: share ** 2 });
      await sleep(300);
    }
    if (kind !== 'again') point = await app.inPage(pickBox, { kind, seed });
    times.push(await switchAt(app, point));
    await sleep(PAUSE_MS);
  }
  return times;
}

const p95 = (values: readonly number[]) => percentile(values, 0.95);

interface Setting {
  /** The program to click in. It is Toolboard's window by default. */
  program?: keyof typeof PROGRAMS;
  stage(): Stage;
  prepare?(app: App, stage: Stage): Promise<unknown>;
}

/**
 * Each figure is the 95th percentile of the slower input, which is either the mouse button or the Space key. The time
 * of `clickAtOnce` is only given beside them.
 */
export async function clickFigures(size: Size, targets: Timing, setting: Setting): Promise<Figure[]> {
  function timesOf(switchAt: typeof click) {
    const stage = setting.stage();
    async function work(app: App) {
      await setting.prepare?.(app, stage);
      return switchAround(app, size, switchAt);
    }
    return withApp(setting.program ?? 'toolboard', stage, work, UNTHROTTLED);
  }
  const inputs = [await timesOf(click), await timesOf(pressSpace), await timesOf(clickAtOnce)];
  return (['tick', 'result'] as const).map((end) => {
    const [button = NaN, key = NaN, atOnce = NaN] = inputs.map((times) => p95(times.map((time) => time[end])));
    return {
      measure: `Press to painted ${end}, ${size.name}`,
      value: Math.max(button, key),
      unit: 'ms',
      target: targets[end],
      detail: `button ${rounded(button)} ms, key ${rounded(key)} ms, at once ${rounded(atOnce)} ms`,
    };
  });
}

export const USUAL_TARGETS: Timing = { tick: 16, result: 30 };
export const TEN_TIMES_TARGETS: Timing = { tick: 50, result: 50 };

export const clicks: Part = async (scratch) => [
  ...(await clickFigures(USUAL, USUAL_TARGETS, { stage: () => createStage(scratch, USUAL) })),
  ...(await clickFigures(TEN_TIMES, TEN_TIMES_TARGETS, { stage: () => createStage(scratch, TEN_TIMES) })),
];
