import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PLUGIN_NAME } from '../../../shared/config/paths';
import { jsonText } from '../../../shared/config/yaml/render';
import type { HermesQuestion } from '../../../shared/host/installed-hermes';
import { isFolder, peekNames, realPath } from '../disk/peek';

/** The variables that Python needs in order to start, and that a packaged Hermes needs to find its own files. */
const KEPT_VARIABLES = /^(PATH|PATHEXT|SystemRoot|windir|LD_LIBRARY_PATH|HERMES_BUNDLED_PLUGINS|HERMES_INSTALL_ROOT)$/i;
const FOLDER_VARIABLES = ['HOME', 'USERPROFILE', 'APPDATA', 'LOCALAPPDATA', 'TMPDIR', 'TEMP', 'TMP'];

/**
 * Fills the throwaway home in which Hermes is asked. It links to all the user's plugins, and leaves it to Hermes which
 * are enabled, since a plugin's name need not be its folder's.
 */
export function fillHome(scratch: string, question: HermesQuestion, realHome: string | undefined): void {
  const plugins = join(scratch, 'home', 'plugins');
  mkdirSync(plugins, { recursive: true });
  writeFileSync(join(scratch, 'question.json'), JSON.stringify(question));
  writeFileSync(join(scratch, 'home', 'config.yaml'), jsonText(question.config));
  if (realHome === undefined) return;
  for (const name of peekNames(join(realHome, 'plugins'))) {
    const folder = realPath(join(realHome, 'plugins', name));
    if (name !== PLUGIN_NAME && isFolder(folder)) symlinkSync(folder, join(plugins, name), 'junction');
  }
}

const keptOf = (env: NodeJS.ProcessEnv, names: (name: string) => boolean): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(env).filter(([name]) => KEPT_VARIABLES.test(name) || names(name)));

/** The environment for Hermes' launcher. It keeps the user's real folders, by which the launcher finds its packages. */
export const launcherEnvironment = (home: string, env: NodeJS.ProcessEnv): NodeJS.ProcessEnv => ({
  ...keptOf(env, (name) => FOLDER_VARIABLES.includes(name.toUpperCase())),
  HERMES_HOME: home,
  PYTHONDONTWRITEBYTECODE: '1',
});

export const environmentIn = (
  scratch: string,
  placeholders: readonly string[],
  env: NodeJS.ProcessEnv,
): NodeJS.ProcessEnv => ({
  ...Object.fromEntries(placeholders.map((name) => [name, 'placeholder'])),
  ...keptOf(env, () => false),
  ...Object.fromEntries(FOLDER_VARIABLES.map((name) => [name, scratch])),
  HERMES_HOME: join(scratch, 'home'),
  // The question already includes the managed settings. Their real folder may hold secrets, so Hermes gets another.
  HERMES_MANAGED_DIR: join(scratch, 'ask'),
  HERMES_DISABLE_LAZY_INSTALLS: '1',
  PYTHONDONTWRITEBYTECODE: '1',
  PYTHONUTF8: '1',
});
