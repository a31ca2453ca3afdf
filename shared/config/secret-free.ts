import { DEFAULT_RELEASE } from '../catalog/releases';
import type { Path } from './data';
import { ALL_COLUMNS, isToolSetting, SERVER_TOOLS, startsWith, TOOL_SETTINGS } from './paths';

const FILTER_KEYS = ['include', 'exclude', 'prompts', 'resources'];

function hasKnownKey(path: Path): boolean {
  const key = path.at(-1) ?? '';
  if (TOOL_SETTINGS.some((pattern) => pattern.length === path.length && startsWith(path, pattern))) return true;
  if (startsWith(path, SERVER_TOOLS)) return path.length === SERVER_TOOLS.length + 1 && FILTER_KEYS.includes(key);
  return key === ALL_COLUMNS || Object.hasOwn(DEFAULT_RELEASE.catalog.platforms, key);
}

/**
 * Whether a value may be shown and stored. One wrong indent can move an API key, a header or a server's `args` in among
 * the tool settings. So under a key that we do not know, only a list of names or a switch is taken to be harmless.
 */
export function isSecretFree(path: Path, isNamesOrSwitch: boolean): boolean {
  return isToolSetting(path) && (isNamesOrSwitch ? path.at(-1) !== 'args' : hasKnownKey(path));
}
