// The ways in under a draft. They are found for one admitting profile at a time and remembered, because most questions
// are about the open profile alone.
import { LIMIT_KINDS, limitsIn, type Limit } from '../config/limit-kinds';
import { memoByIdentity } from '../memo';
import { gatewaysOf } from '../gates/gateways';
import type { WayIn } from '../gates/way';
import { waysVia } from '../gates/ways-in';
import type { Profile } from '../home/profiles';
import type { ResolvedConfig } from '../resolve/installation';
import { configIn, type DraftedProfiles } from './drafted-profiles';

/** The open profile, and those whose gateway can hand a message to it. No other profile admits a way to its tools. */
export function leadingToOpen(profiles: readonly Profile[]): Profile[] {
  const open = profiles.find(({ isOpen }) => isOpen);
  const gateways = gatewaysOf(profiles);
  return profiles.filter((each) => each === open || (open && gateways.get(each.name)?.served.has(open.name)));
}

const waysFound = memoByIdentity((_profiles: readonly Profile[]) => new Map<string, WayIn[]>());

const isOnMembers = ({ kind }: Limit): boolean => LIMIT_KINDS[kind].decides === 'members';

/**
 * A cache key for the ways in. A draft can change them only by changing which senders are told
 * apart, and most clicks do not.
 */
function groupingIn({ parts, data, platforms, on }: ResolvedConfig): string {
  const locked = platforms.filter((platform) => on(platform).locks.length > 0);
  return JSON.stringify([parts, locked, limitsIn(data).filter(isOnMembers)]);
}

export function waysOf(draftedProfiles: DraftedProfiles, admitting: readonly Profile[]): WayIn[] {
  const { profiles, drafted } = draftedProfiles;
  const found = waysFound(profiles);
  const grouping = drafted ? groupingIn(drafted) : '';
  const followsDraft = new Set(leadingToOpen(profiles));
  return admitting.flatMap((via) => {
    const key = `${via.name} ${followsDraft.has(via) ? grouping : ''}`;
    const ways = found.get(key) ?? waysVia(via, profiles, (profile) => configIn(draftedProfiles, profile));
    found.set(key, ways);
    return ways;
  });
}
