// Builds the app, the benchmark and the empty window, then runs the parts that the arguments name.
import { ensurePackages } from '../scripts/setup/packages.mjs';
import { ensureRunnableElectron, nodeWithDisplay } from '../scripts/setup/system.mjs';
import { build, task } from '../scripts/setup/task.mjs';

await task(async () => {
  ensurePackages();
  process.env.BENCH_ELECTRON = await ensureRunnableElectron();
  if (!build()) return false;
  const { forNode, forWindow } = await import('../scripts/bundle.mjs');
  await Promise.all([
    forNode('bench/main.ts', '.cache/bench'),
    forNode('bench/app/probe.ts', '.cache/bench-probe'),
    forNode('bench/empty/main.ts', '.cache/bench-empty/main'),
    forNode('bench/empty/preload.ts', '.cache/bench-empty/preload'),
    forWindow('bench/empty', '.cache/bench-empty/renderer'),
  ]);
  return nodeWithDisplay(['.cache/bench/main.cjs', ...process.argv.slice(2)]);
});
