// Runs the tests of the command line, the Hosts and the plugin as Windows programs, under Wine.
import { ensurePackages } from './setup/packages.mjs';
import { build, task } from './setup/task.mjs';
import { copyCheckout, ensureWine, underWine } from './setup/wine.mjs';

const ALL = ['plugin-tests', 'electron/cli', 'electron/host', 'electron/panel', 'renderer/panel'];
const FLAGS = ['--no-color', '--maxWorkers=1'];

await task(async () => {
  ensurePackages();
  ensureWine();
  if (!build()) return false;
  copyCheckout();

  const paths = process.argv.length > 2 ? process.argv.slice(2) : ALL;
  const python = paths.filter((path) => path.startsWith('plugin-tests'));
  const node = paths.filter((path) => !python.includes(path));
  return [
    python.length === 0 || underWine('python', '-m', 'pytest', '-q', '--tb=short', ...python),
    node.length === 0 || underWine('node', 'node_modules/vitest/vitest.mjs', 'run', ...FLAGS, ...node),
  ].every(Boolean);
});
