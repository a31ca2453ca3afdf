// npm runs this to build a package.
import { SetupError } from './setup/programs.mjs';
import { ensurePackages } from './setup/packages.mjs';
import { build, task } from './setup/task.mjs';

const { npm_config_global: isGlobal, npm_config_install_links: copies, _PACOTE_NO_PREPARE_: isFromGit } = process.env;

await task(async () => {
  // npm would link the command to a clone that it then deletes, and report success.
  if (isGlobal && isFromGit && !copies) throw new SetupError('To install globally from git, add --install-links.');
  // A global install leaves out the build's tools.
  if (isGlobal) ensurePackages();
  return build();
});
