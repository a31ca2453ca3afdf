import type { InstalledHermes } from '../../../shared/host/installed-hermes';
import { createUserStore } from '../store';
import { ask, type Setting } from './ask';
import { findInstallation } from './installation';

export function createInstalledHermes(setting: Setting, noAsk?: boolean): InstalledHermes {
  const { location, env } = setting;
  return {
    ask: (question) => ask(question, setting),
    maySyncPackages: () => findInstallation(location, env)?.launcher !== undefined,
    noAsk,
    userStore: createUserStore(location, env),
  };
}
