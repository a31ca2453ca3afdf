import { isAbsolute, join } from 'node:path';
import type { InstalledHermes } from '../../../shared/host/installed-hermes';
import { userFolder } from '../locate';
import { createStore } from '../store';
import { ask, type Setting } from './ask';
import { findInstallation } from './installation';

function stateFolder(env: NodeJS.ProcessEnv): string {
  const named = process.platform === 'win32' ? env.LOCALAPPDATA : env.XDG_STATE_HOME;
  return named && isAbsolute(named) ? named : join(userFolder(env), '.local', 'state');
}

export function createInstalledHermes(setting: Setting, noAsk?: boolean): InstalledHermes {
  const { location, env } = setting;
  return {
    ask: (question) => ask(question, setting),
    maySyncPackages: () => findInstallation(location, env)?.launcher !== undefined,
    noAsk,
    userStore: createStore({ ...location, home: stateFolder(env) }),
  };
}
