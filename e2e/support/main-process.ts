import type { ElectronApplication } from '@playwright/test';

type Call = readonly [number: number, source: string, argument: unknown];

/** Runs in the main process. A call that comes again gets the result of its first run. */
function runOnce(electron: unknown, [number, source, argument]: Call): unknown {
  const results = ((globalThis as { testResults?: Map<number, unknown> }).testResults ??= new Map());
  // oxlint-disable-next-line no-eval -- This is how Playwright itself runs a test's function.
  if (!results.has(number)) results.set(number, globalThis.eval(`(${source})`)(electron, argument));
  return results.get(number);
}

/**
 * Node's inspector now and then loses the reply to `app.evaluate` while the main process is busy, and reports that its
 * promise was garbage collected. This makes the app ask for such a reply again, without running the function twice.
 */
export function withSteadyEvaluate(app: ElectronApplication): ElectronApplication {
  const evaluate = app.evaluate.bind(app);
  let calls = 0;
  const ask = (call: Call): Promise<unknown> =>
    evaluate(runOnce, call).catch((error: unknown) =>
      String(error).includes('promise was garbage collected') ? ask(call) : Promise.reject(error),
    );
  return Object.assign(app, { evaluate: (code: unknown, argument: unknown) => ask([calls++, String(code), argument]) });
}
