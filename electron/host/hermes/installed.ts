import type { InstalledHermes } from '../../../shared/hermes/installed';
import type { Location } from '../locate';

export const createInstalledHermes = (
  _location: Location,
  _pluginSource: string,
  _env: NodeJS.ProcessEnv,
): InstalledHermes => ({});
