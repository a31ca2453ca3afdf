// Builds, unless the arguments include `--no-build`, then runs Playwright with the other arguments.
import { ensurePackages } from './setup/packages.mjs';
import { ensurePython } from './setup/python.mjs';
import { ensureRunnableElectron, nodeWithDisplay } from './setup/system.mjs';
import { build, task } from './setup/task.mjs';

const NO_BUILD = '--no-build';
const args = process.argv.slice(2).filter((each) => each !== NO_BUILD);

await task(async () => {
  ensurePackages();
  await ensureRunnableElectron();
  process.env.TOOLBOARD_PYTHON = ensurePython();
  const isBuilt = process.argv.includes(NO_BUILD) || build();
  return isBuilt && nodeWithDisplay(['node_modules/@playwright/test/cli.js', 'test', ...args]);
});
