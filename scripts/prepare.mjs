// npm runs this to build a package. For a global install from git, it leaves out the build's tools.
import { ensurePackages } from './setup/packages.mjs';
import { build, task } from './setup/task.mjs';

await task(async () => {
  if (process.env.npm_config_global) ensurePackages();
  return build();
});
