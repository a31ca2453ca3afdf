// Opens the window from a fresh clone.
import { hasDisplay } from '../electron/launch/desktop.js';
import { succeeds } from './setup/programs.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { ensureRunnableElectron } from './setup/system.mjs';
import { build, ROOT, task } from './setup/task.mjs';
import { join } from 'node:path';

await task(async () => {
  ensurePackages();
  // With no display, toolboard itself says so and points to its command line.
  if (hasDisplay()) await ensureRunnableElectron();
  // npm runs scripts in the checkout, but a relative path in a flag must start from the user's own folder.
  const cwd = process.env.INIT_CWD;
  return build() && succeeds(process.execPath, [join(ROOT, 'bin', 'toolboard.js'), ...process.argv.slice(2)], { cwd });
});
