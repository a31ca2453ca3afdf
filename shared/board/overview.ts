import { platformsInUse } from '../capabilities/platforms';
import { surfaceLabel, verbatim } from '../catalog/labels';
import { LOCAL_SURFACES } from '../catalog/names';
import { RELEASES } from '../catalog/releases';
import type { ConfigProblem } from '../config/document';
import type { PluginState, ReadyBoard, SurfaceView } from '../contract/views';
import { layoutOf } from './layout';
import { ownListsByKey } from './own-lists';
import type { Reading } from './reading';
import type { Situation } from './situation';

const ALWAYS_SHOWN = ['cli', 'desktop', 'acp'];
const COMMON = ['telegram', 'discord', 'slack', 'cron', 'webhook', 'api_server'];
/** A token set for the tools also starts that platform, and a job needs no chat: neither says where the user talks to Hermes. */
const INCIDENTAL = ['homeassistant', 'cron'];

export function surfacesOf({ reading, saved }: Situation): SurfaceView[] {
  const { gateway, cronJobs } = reading.home;
  const inUse = new Set([
    ...platformsInUse(saved.data, reading.surroundings),
    ...(gateway.running ? gateway.platforms : []),
    ...(cronJobs.length > 0 ? ['cron'] : []),
  ]);
  const { surfaces } = saved.world;
  const hasOwn = surfaces.some((key) => inUse.has(key) && !INCIDENTAL.includes(key));
  const order = [...LOCAL_SURFACES, ...COMMON, 'acp'];
  const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  return surfaces
    .toSorted((a, b) => rank(a) - rank(b))
    .map((key) => ({
      key,
      label: surfaceLabel(key),
      inUse: inUse.has(key),
      suggested: inUse.has(key) || ALWAYS_SHOWN.includes(key) || (!hasOwn && COMMON.includes(key)),
      sharesListWith: LOCAL_SURFACES.includes(key) ? LOCAL_SURFACES.filter((other) => other !== key) : [],
    }));
}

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
