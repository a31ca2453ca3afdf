import { platformsInUse } from '../capabilities/platforms';
import { surfaceLabel } from '../catalog/labels';
import { memoByIdentity } from '../config/memo';
import type { SurfaceView } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import type { ResolvedConfig } from '../resolve/installation';
import { sharingList } from '../resolve/reach';

const ALWAYS_SHOWN = ['cli', 'desktop', 'acp'];
const COMMON = ['telegram', 'discord', 'slack', 'cron', 'webhook', 'api_server'];
/** A token set for the tools also starts that platform, and a job needs no chat: neither says where the user talks to Hermes. */
const INCIDENTAL = ['homeassistant', 'cron'];

export const surfacesOf = memoByIdentity((snapshot: HomeSnapshot): readonly SurfaceView[] => {
  const { saved } = snapshot;
  const { gateway, cronJobs } = snapshot.facts;
  const inUse = new Set([
    ...platformsInUse(saved.data, snapshot.surroundings),
    ...(gateway.running ? gateway.platforms : []),
    ...(cronJobs.length > 0 ? ['cron'] : []),
  ]);
  const { surfaces } = saved;
  const withParts = new Set([...saved.parts, ...saved.ownRuns].map((key) => saved.column(key).platform));
  const hasOwn = surfaces.some((key) => inUse.has(key) && !INCIDENTAL.includes(key));
  const order = [...sharingList(saved, 'cli'), ...COMMON, 'acp'];
  const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  return surfaces
    .toSorted((a, b) => rank(a) - rank(b))
    .map((key) => ({
      key,
      label: surfaceLabel(key),
      inUse: inUse.has(key),
      isLocal: saved.column(key).writers === 'user',
      suggested:
        inUse.has(key) || withParts.has(key) || ALWAYS_SHOWN.includes(key) || (!hasOwn && COMMON.includes(key)),
      sharesListWith: sharingList(saved, key).filter((other) => other !== key),
    }));
});

/** A default on a platform that nobody uses selects nothing, and Home Assistant's own starts with the token alone. */
export const surfacesThatCount = (snapshot: HomeSnapshot, config: ResolvedConfig): string[] =>
  surfacesOf(snapshot)
    .filter(({ key, suggested }) => (suggested && key !== 'homeassistant') || config.listOf(key))
    .map(({ key }) => key);
