import type { Intent } from '../../shared/contract/intents';
import { toolsetNames } from '../../shared/views/targets';
import { apply, type ApplyOptions } from './apply';
import { checkedSurfaces, open, unknownName } from './context';

export interface PresetOptions extends ApplyOptions {
  readonly platform: readonly string[];
}

/** Without a preset, the platforms go back to Hermes' default. */
export async function setPlatforms(preset: string | undefined, options: PresetOptions): Promise<number> {
  const { home, snapshot } = await open(options);
  const known = toolsetNames(snapshot.saved);
  if (preset !== undefined && !known.includes(preset)) throw await unknownName('toolset', preset, known);
  const draft = (await checkedSurfaces(snapshot, options.platform)).map((surface): Intent =>
    preset === undefined ? { kind: 'reset', surface } : { kind: 'preset', surface, preset },
  );
  return apply(home, draft, options);
}
