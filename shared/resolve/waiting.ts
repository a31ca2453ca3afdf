// Hermes switches `homeassistant` and `x_search` on by itself once their keys are set. Until then their tools are
// waiting.
import { BY_CREDENTIAL } from '../catalog/names';
import { memo, memoByIdentity } from '../memo';
import type { ResolvedConfig } from './installation';
import { rowTools } from './reach';
import type { Resolution } from './resolution';
import { resolveColumn } from './resolve-column';
import { overlaps, type ToolSet } from './tool-set';

const CREDENTIALS = ['homeAssistant', 'xai'] as const;

/** By installation, which `amended` stands for, and by the credentials to add. */
const installationsWith = memoByIdentity((amended: ResolvedConfig['amended']) =>
  memo((names: string) =>
    amended({ credentials: { homeAssistant: names.includes('homeAssistant'), xai: names.includes('xai') } }),
  ),
);

/** The config as it will be once the keys of these tools are set. It is the same object where they need none. */
export function withKeysFor(config: ResolvedConfig, tools: ToolSet): ResolvedConfig {
  const set = CREDENTIALS.filter(
    (name) => config.credentials[name] || overlaps(tools, rowTools(config, BY_CREDENTIAL[name].toolset)),
  );
  if (set.every((name) => config.credentials[name])) return config;
  return installationsWith(config.amended)(String(set)).configOf(config.state);
}

const onceSet = new WeakMap<Resolution, Resolution>();

/** A column as it will be once both keys are set. */
export function onceKeysAreSet(config: ResolvedConfig, resolution: Resolution): Resolution {
  const known = onceSet.get(resolution);
  if (known) return known;
  const keyed = withKeysFor(config, ~resolution.selected);
  const later = keyed === config ? resolution : resolveColumn(keyed, resolution.column);
  onceSet.set(resolution, later);
  return later;
}

/** The tools that a column does not have, and gets with no change to the config once a key is set. */
export const waitingIn = (config: ResolvedConfig, resolution: Resolution): ToolSet =>
  onceKeysAreSet(config, resolution).chosen & ~resolution.chosen;

export const waitingOn = (config: ResolvedConfig, key: string): ToolSet => waitingIn(config, config.on(key));
