import { RELEASES } from '../catalog/releases';
import { mappingAt } from '../config/data';
import type { ConfigProblem } from '../config/document';
import { limitsIn } from '../config/limit-kinds';
import { PATHS } from '../config/paths';
import type { PluginState, ReadyBoard } from '../contract/views';
import type { EnforcementGap } from '../home/enforcement';
import type { HomeFiles } from '../home/files';
import type { HomeSnapshot } from '../home/snapshot';
import { gapMessage, gapsAmong, isMendedByInstalling } from './gaps';
import { layoutOf } from './layout';
import { partsOf } from './parts';
import { groupsOf } from './rows';
import { platformViews } from './columns';

const STOPPED = ['missing', 'damaged', 'disabled', 'safe-mode'] as const;

const RESTART_FOR: Partial<Record<EnforcementGap, 'gateway' | 'app'>> = {
  gateway: 'gateway',
  'shared-gateway': 'gateway',
  backend: 'app',
};

function pluginOf(snapshot: HomeSnapshot): ReadyBoard['plugin'] {
  const { saved } = snapshot;
  const { state, loaded, folder } = snapshot.facts.plugin;
  const gaps = gapsAmong(snapshot, saved, saved.platforms).map(({ gap }) => gap);
  const warnings = gaps.filter((gap) => !isMendedByInstalling(gap)).map((gap) => gapMessage(snapshot, gap));
  const restart = gaps.map((gap) => RESTART_FOR[gap]).find(Boolean);
  const isLoaded = loaded && gaps.every((gap) => gap === 'codex');
  const working: PluginState = state === 'outdated' ? state : isLoaded ? 'loaded' : 'active';
  return {
    state: STOPPED.find((gap) => gaps.includes(gap)) ?? working,
    folder,
    warnings,
    isNeeded: limitsIn(saved.data).length > 0 || mappingAt(saved.data, PATHS.customToolsets).size > 0,
    ...(restart && { restart }),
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
