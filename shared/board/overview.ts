import { verbatim } from '../catalog/labels';
import { RELEASES } from '../catalog/releases';
import type { ConfigProblem } from '../config/document';
import type { PluginState, ReadyBoard } from '../contract/views';
import { gapMessage, gapsAmong, isMendedByInstalling } from './gaps';
import { layoutOf } from './layout';
import { ownListsByKey } from './own-lists';
import type { Reading } from './reading';
import type { Situation } from './situation';
import { surfacesOf } from './surfaces';

const STOPPED = ['missing', 'damaged', 'disabled', 'safe-mode'] as const;

export function pluginOf(situation: Situation): ReadyBoard['plugin'] {
  const { reading, saved } = situation;
  const { state, loaded, folder } = reading.home.plugin;
  const gaps = gapsAmong(situation, saved, saved.world.surfaces).map(({ gap }) => gap);
  const warnings = gaps.filter((gap) => !isMendedByInstalling(gap)).map((gap) => gapMessage(situation, gap));
  const isLoaded = loaded && gaps.every((gap) => gap === 'codex');
  const working: PluginState = state === 'outdated' ? state : isLoaded ? 'loaded' : 'active';
  return { state: STOPPED.find((gap) => gaps.includes(gap)) ?? working, folder, warnings };
}

export const whyReadOnly = ({ file, document }: Reading): ConfigProblem | undefined =>
  file.readOnly ? { message: file.readOnly } : document.uneditable;

export function overviewOf(situation: Situation): ReadyBoard {
  const { reading, saved } = situation;
  const { place, file, home, choice } = reading;
  const { id, groups } = layoutOf(saved.world.inventory);
  return {
    kind: 'ready',
    place,
    exists: file.exists,
    readOnly: whyReadOnly(reading),
    layout: id,
    groups,
    surfaces: surfacesOf(situation),
    runs: [...ownListsByKey(reading, saved.data)].map(([key, { name, surface }]) => ({
      key,
      label: verbatim(name),
      inUse: true,
      suggested: true,
      sharesListWith: [],
      runsOn: surface,
    })),
    plugin: pluginOf(situation),
    gatewayRunning: home.gateway.running,
    catalog: {
      version: choice.catalog.hermesVersion,
      verified: choice.verified,
      pickedBy: choice.pickedBy,
      choices: RELEASES.map(({ version, verified }) => ({ version, verified })),
    },
  };
}
