import { verbatim } from '../catalog/labels';
import { RELEASES } from '../catalog/releases';
import type { ConfigProblem } from '../config/document';
import type { PluginState, ReadyBoard } from '../contract/views';
import { layoutOf } from './layout';
import { ownListsByKey } from './own-lists';
import type { Reading } from './reading';
import type { Situation } from './situation';
import { surfacesOf } from './surfaces';

export function pluginStateOf({ reading, saved }: Situation): PluginState {
  const { state, loaded } = reading.home.plugin;
  if (state === 'missing') return 'missing';
  if (!saved.pluginActive) return 'disabled';
  if (state === 'outdated') return 'outdated';
  return loaded ? 'loaded' : 'active';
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
    plugin: { state: pluginStateOf(situation), folder: home.plugin.folder },
    gatewayRunning: home.gateway.running,
    catalog: {
      version: choice.catalog.hermesVersion,
      verified: choice.verified,
      pickedBy: choice.pickedBy,
      choices: RELEASES.map(({ version, verified }) => ({ version, verified })),
    },
  };
}
