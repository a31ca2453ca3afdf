import { platformsInUse } from '../capabilities/platforms';
import { labelOfKey } from '../catalog/labels';
import { memoByIdentity } from '../memo';
import type { ColumnView } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import type { ResolvedConfig } from '../resolve/installation';
import { sharingList } from '../resolve/reach';

const ALWAYS_SHOWN = ['cli', 'desktop', 'acp'];
const COMMON = ['telegram', 'discord', 'slack', 'cron', 'webhook', 'api_server'];
/**
 * Platforms that can be in use without the user talking to Hermes there: a token for the Home Assistant tools also
 * starts that platform, and a cron job needs no chat.
 */
const INCIDENTAL = ['homeassistant', 'cron'];

export const platformViews = memoByIdentity((snapshot: HomeSnapshot): readonly ColumnView[] => {
  const { saved } = snapshot;
  const { gateway, cronJobs } = snapshot.facts;
  const inUse = new Set([
    ...platformsInUse(saved.data, snapshot.surroundings),
    ...(gateway.running ? gateway.platforms : []),
    ...(cronJobs.length > 0 ? ['cron'] : []),
  ]);
  const { platforms } = saved;
  const withParts = new Set([...saved.parts, ...saved.ownRuns].map((key) => saved.column(key).platform));
  const hasOwn = platforms.some((key) => inUse.has(key) && !INCIDENTAL.includes(key));
  const order = [...sharingList(saved, 'cli'), ...COMMON, 'acp'];
  const rank = (key: string): number => (order.includes(key) ? order.indexOf(key) : order.length);
  return platforms
    .toSorted((a, b) => rank(a) - rank(b))
    .map((key) => ({
      key,
      label: labelOfKey(key),
      inUse: inUse.has(key),
      isLocal: saved.column(key).writers === 'user',
      suggested:
        inUse.has(key) || withParts.has(key) || ALWAYS_SHOWN.includes(key) || (!hasOwn && COMMON.includes(key)),
      sharesListWith: sharingList(saved, key).filter((other) => other !== key),
    }));
});

/**
 * The platforms whose ticks matter: those that are suggested or have a list of their own. Home Assistant needs a list,
 * since its token alone starts that platform.
 */
export const columnsThatCount = (snapshot: HomeSnapshot, config: ResolvedConfig): string[] =>
  platformViews(snapshot)
    .filter(({ key, suggested }) => (suggested && key !== 'homeassistant') || config.listOf(key))
    .map(({ key }) => key);
