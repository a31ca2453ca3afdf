import type { Caller, CallerCounts } from '../host/usage';
import type { ResolvedConfig } from '../resolve/installation';
import { sharingList } from '../resolve/reach';

export interface PlacedCallers {
  readonly key: string;
  readonly own: readonly CallerCounts[];
  /** Those of its own that get their tools from this column's list, and not from one of their own. */
  readonly followers: readonly CallerCounts[];
  /** Other callers that a switch in this column may reach. */
  readonly sharers: readonly CallerCounts[];
}

/** Kanban workers run on the CLI. */
const platformOf = ({ source }: Caller): string => (source === 'kanban' ? 'cli' : source);

/** The callers of each column that has any. `hermes chat --source` takes any name, so an unknown source may be the CLI. */
export function placeCallers(config: ResolvedConfig, callers: readonly CallerCounts[]) {
  const on = (platforms: readonly string[]) => callers.filter(({ caller }) => platforms.includes(platformOf(caller)));
  const unplaced = callers.filter(({ caller }) => !config.surfaces.includes(platformOf(caller)));
  const columns = config.surfaces.flatMap((key): PlacedCallers | never[] => {
    const own = on([key]);
    if (own.length === 0) return [];
    const sharing = sharingList(config, key);
    const sharers = [...on(sharing.filter((other) => other !== key)), ...(sharing.includes('cli') ? unplaced : [])];
    return { key, own, followers: own, sharers };
  });
  return { columns, unplaced };
}
