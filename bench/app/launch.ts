import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { CHECKOUT } from '../../e2e/support/sandbox';
import type { Stage } from '../homes';
import type { Order, Orders, Reply } from './probe';

const PATIENCE_MS = 30_000;

/** Lifts the frame rate's limit. Waiting for a 60 Hz display would add up to 17 ms, whatever the app does. */
export const UNTHROTTLED = ['--disable-frame-rate-limit'];

export const PROGRAMS = {
  toolboard: { path: CHECKOUT, usable: '[role=treegrid] [role=checkbox]' },
  empty: { path: join(CHECKOUT, '.cache', 'bench-empty', 'main', 'main.cjs'), usable: 'h1' },
  desktop: { path: join(CHECKOUT, '.cache', 'bench-desktop', 'main', 'main.cjs'), usable: 'h1' },
};

export interface App {
  readonly pid: number;
  /** From starting the process to the end of the first frame that can be used. */
  readonly launchMs: number;
  order<Name extends keyof Orders>(name: Name, ...argument: Parameters<Orders[Name]>): ReturnType<Orders[Name]>;
  /** Runs a function in the page. The function is sent as text, so it cannot use any variable from around it. */
  inPage<Argument, Result>(code: (argument: Argument) => Result, argument: Argument): Promise<Awaited<Result>>;
}

export function whenPainted(selector: string): Promise<number> {
  return new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => resolve(scheduler.postTask(Date.now, { priority: 'user-blocking' })));
    }
    observer.observe(document, { childList: true, subtree: true });
    look();
  });
}

/** Opens a window on the stage's home, hands it to `work` once it is usable, and closes it. */
export async function withApp<Result>(
  program: keyof typeof PROGRAMS,
  { folder, env }: Stage,
  work: (app: App) => Result | Promise<Result>,
  switches: readonly string[] = [],
): Promise<Result> {
  const { path, usable } = PROGRAMS[program];
  const flags = [`--user-data-dir=${join(folder, program)}`, ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const probe = join(CHECKOUT, '.cache', 'bench-probe', 'probe.cjs');
  const start = Date.now();
  const child = spawn(process.env.BENCH_ELECTRON!, ['-r', probe, ...flags, ...switches, path], {
    env,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  const exited = once(child, 'exit');
  const waiting = new Map<number, (reply: Reply) => void>();
  child.on('message', (reply: Reply) => waiting.get(reply.id)?.(reply));

  const send = (name: keyof Orders, argument?: unknown) =>
    new Promise<unknown>((resolve, reject) => {
      const id = waiting.size;
      const timer = setTimeout(() => reject(new Error(`No answer from ${program} to ${name}`)), PATIENCE_MS);
      waiting.set(id, ({ answer, error }) => {
        clearTimeout(timer);
        if (error === undefined) resolve(answer);
        else reject(new Error(error));
      });
      child.send({ id, name, argument } satisfies Order);
    });
  const order = send as App['order'];
  const inPage = ((code, argument) =>
    send('evaluate', `(${String(code)})(${JSON.stringify(argument)})`)) as App['inPage'];

  try {
    const launchMs = (await inPage(whenPainted, usable)) - start;
    const result = await work({ pid: child.pid!, launchMs, order, inPage });
    await order('quit');
    return result;
  } catch (error) {
    child.kill('SIGKILL');
    throw error;
  } finally {
    await exited;
  }
}
