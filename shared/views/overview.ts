import { RELEASES } from '../catalog/releases';
import type { ConfigProblem } from '../config/document';
import type { PluginState, ReadyBoard } from '../contract/views';
import type { HomeFiles } from '../home/files';
import type { HomeSnapshot } from '../home/snapshot';
import { gapMessage, gapsAmong, isMendedByInstalling } from './gaps';
import { layoutOf } from './layout';
import { partsOf } from './parts';
import { groupsOf } from './rows';
import { platformViews } from './columns';

const STOPPED = ['missing', 'damaged', 'disabled', 'safe-mode'] as const;

function pluginOf(snapshot: HomeSnapshot): ReadyBoard['plugin'] {
  const { saved } = snapshot;
  const { state, loaded, folder } = snapshot.facts.plugin;
  const gaps = gapsAmong(snapshot, saved, saved.platforms).map(({ gap }) => gap);
  const warnings = gaps.filter((gap) => !isMendedByInstalling(gap)).map((gap) => gapMessage(snapshot, gap));
  const isLoaded = loaded && gaps.every((gap) => gap === 'codex');
  const working: PluginState = state === 'outdated' ? state : isLoaded ? 'loaded' : 'active';
  return {
    state: STOPPED.find((gap) => gaps.includes(gap)) ?? working,
    folder,
    warnings,
    ...(state === 'no-panel' && { lacksPanel: true }),
  };
}

export const whyReadOnly = ({ file, document }: HomeFiles): ConfigProblem | undefined =>
  file.readOnly ? { message: file.readOnly } : document.uneditable;

export function overviewOf(snapshot: HomeSnapshot): ReadyBoard {
  const { saved, place, file, facts, choice } = snapshot;
  return {
    kind: 'ready',
    place,
    exists: file.exists,
    readOnly: whyReadOnly(snapshot),
    layout: layoutOf(saved.inventory).id,
    groups: groupsOf(snapshot),
    platforms: platformViews(snapshot),
    parts: partsOf(snapshot),
    plugin: pluginOf(snapshot),
    couldWatch: !saved.pluginActive && place.home !== undefined && !place.example && !whyReadOnly(snapshot),
    gatewayRunning: facts.gateway.running,
    catalog: {
      version: choice.catalog.hermesVersion,
      verified: choice.verified,
      pickedBy: choice.pickedBy,
      choices: RELEASES.map(({ version, verified }) => ({ version, verified })),
    },
  };
}
