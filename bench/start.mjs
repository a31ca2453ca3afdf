// Builds the app, the benchmark and its two stand-in apps, then runs the parts that the arguments name.
import { writeFileSync } from 'node:fs';
import { ensurePackages } from '../scripts/setup/packages.mjs';
import { ensurePython } from '../scripts/setup/python.mjs';
import { ensureRunnableElectron, nodeWithDisplay } from '../scripts/setup/system.mjs';
import { build, ROOT, task } from '../scripts/setup/task.mjs';

await task(async () => {
  ensurePackages();
  process.env.BENCH_ELECTRON = await ensureRunnableElectron();
  process.env.TOOLBOARD_PYTHON = ensurePython();
  if (!build()) return false;
  const { forNode, forWindow } = await import('../scripts/bundle.mjs');
  await Promise.all([
    forNode('bench/main.ts', '.cache/bench'),
    forNode('bench/app/probe.ts', '.cache/bench-probe'),
    forNode('bench/empty/main.ts', '.cache/bench-empty/main'),
    forNode('bench/empty/preload.ts', '.cache/bench-empty/preload'),
    forWindow('bench/empty', '.cache/bench-empty/renderer'),
    forNode('bench/desktop/main.ts', '.cache/bench-desktop/main'),
    forNode('bench/desktop/preload.ts', '.cache/bench-desktop/preload'),
  ]);
  const { hostScript } = await import('../e2e/panel/host-script.mjs');
  writeFileSync(`${ROOT}/.cache/bench-desktop/page.js`, await hostScript());
  return nodeWithDisplay(['.cache/bench/main.cjs', ...process.argv.slice(2)]);
});
