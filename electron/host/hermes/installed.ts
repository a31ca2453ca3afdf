import type { InstalledHermes } from '../../../shared/hermes/installed';
import type { Location } from '../locate';

export const createInstalledHermes = (
  location: Location,
  pluginSource: string,
  env: NodeJS.ProcessEnv,
): InstalledHermes => ({
  ask: async (question) => (await import('./ask')).ask(question, { location, pluginSource, env }),
});
