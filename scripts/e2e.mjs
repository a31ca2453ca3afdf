// Builds, then runs Playwright with the given arguments.
import { ensurePackages } from './setup/packages.mjs';
import { ensurePython } from './setup/python.mjs';
import { ensureRunnableElectron, nodeWithDisplay } from './setup/system.mjs';
import { build, task } from './setup/task.mjs';

await task(async () => {
  ensurePackages();
  await ensureRunnableElectron();
  process.env.TOOLBOARD_PYTHON = ensurePython();
  return build() && nodeWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...process.argv.slice(2)]);
});
