import { compareVersions } from '../catalog/catalog';
import { LIMIT_KINDS, type LimitKind } from './limit-kinds';

/** The plugin's first version that does each thing which is no kind of limit. */
const FEATURES = {
  customToolsets: { since: '0.1.0' },
  jobs: { since: '0.2.0' },
  parts: { since: '0.2.0' },
  guests: { since: '0.3.0' },
} as const;

const FIRST_VERSIONS = { ...LIMIT_KINDS, ...FEATURES };

/** Something that the settings can ask of the plugin. */
export type PluginSetting = LimitKind | keyof typeof FEATURES;

/** Whether a plugin of this version is too old for a setting. An unknown version counts as new enough. */
export const predates = (version: string | undefined, setting: PluginSetting): boolean =>
  version !== undefined && compareVersions(version, FIRST_VERSIONS[setting].since) < 0;
