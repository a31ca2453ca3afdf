import { isRead, type ReadProfile } from '../gates/gateways';
import type { WayIn } from '../gates/way';
import type { Profile } from '../home/profiles';
import type { ResolvedConfig } from '../resolve/installation';
import type { Resolution } from '../resolve/resolution';
import { resolveCaller, resolveColumn } from '../resolve/resolve-column';

/** All profiles, with the draft's config in place of the open profile's saved one. */
export interface DraftedProfiles {
  readonly profiles: readonly Profile[];
  readonly drafted?: ResolvedConfig;
  /** For planning a fix: the open profile's plugin is taken to be installed, loaded and current. */
  readonly assumesPlugin?: boolean;
}

export const configIn = ({ drafted }: DraftedProfiles, { isOpen, snapshot }: ReadProfile): ResolvedConfig =>
  (isOpen && drafted) || snapshot.saved;

/** The tools and limits of the callers on one way in. */
export function resolutionFor(config: ResolvedConfig, { caller, column, kind, profile, via }: WayIn): Resolution {
  if (caller) return resolveCaller(config, caller);
  if (kind !== 'webhook' || via === profile || !isRead(via)) return config.on(column);
  // A webhook route that another profile serves still uses the list from the profile that declares it.
  const { ownList } = via.snapshot.saved.column(column);
  return resolveColumn(config, { ...config.column(column), ownList: ownList && { ...ownList, setting: undefined } });
}
