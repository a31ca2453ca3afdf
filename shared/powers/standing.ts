import { backendOf } from '../capabilities/checks/computer';
import { Facts } from '../capabilities/facts';
import { memoByIdentity } from '../config/memo';
import { enforcementOn } from '../home/enforcement';
import { withinReach, type HomeSnapshot } from '../home/snapshot';
import type { ResolvedConfig } from '../resolve/installation';
import type { Resolution } from '../resolve/resolution';
import { NONE, type ToolSet } from '../resolve/tool-set';

/** What one caller has to work with. Denials and locks count only where they are enforced. */
export interface Standing {
  readonly snapshot: HomeSnapshot;
  readonly config: ResolvedConfig;
  readonly resolution: Resolution;
  readonly tools: ToolSet;
  /** What the plugin also withholds from the jobs that it makes. */
  readonly inherited: ToolSet;
  /** Whether it may run a chat command that starts work. */
  mayRun(command: string): boolean;
}

export function standingOf(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  resolution: Resolution,
  mayRun: Standing['mayRun'] = () => false,
): Standing {
  const { gap } = enforcementOn(snapshot, config, resolution.column.platform, 'jobs');
  const inherited = gap ? NONE : resolution.denied;
  return { snapshot, config, resolution, tools: withinReach(snapshot, resolution), inherited, mayRun };
}

/** The backend in which the terminal and the file tools work, unless that is this machine. */
export const sandboxOf = memoByIdentity(({ saved, surroundings }: HomeSnapshot): string | undefined => {
  const backend = backendOf(new Facts(saved.data, surroundings));
  return ['', 'local'].includes(backend) || backend.includes('${') ? undefined : backend;
});
