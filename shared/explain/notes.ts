import { labelsOfKeys } from '../catalog/labels';
import { focusesOnCoding, providerRunsSearch, runsOnCodexAppServer } from '../config/settings';
import type { Note } from '../contract/views';
import { enforcementOn, unenforcedOn } from '../home/enforcement';
import type { HomeSnapshot } from '../home/snapshot';
import { say } from '../messages';
import { getsProvider, MEMORY } from '../resolve/injected';
import type { ResolvedConfig } from '../resolve/installation';
import type { Row } from '../resolve/inventory';
import { mayPassLocks } from '../resolve/locks';
import { impossibleOn, nativeTools, sharingList } from '../resolve/reach';
import type { Resolution } from '../resolve/resolution';
import { covers, NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { gapAction } from '../views/gaps';
import { quiet, warning } from '../views/notes';
import { conditionNotes } from './conditions';
import { partNotes } from './parts';
import { wayRoundNotes, waysRound } from './ways-round';

export function cellNotes(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  resolution: Resolution,
  row: Row,
  tools: ToolSet,
): Note[] {
  const { column, selected, denied, chosen } = resolution;
  // The tools to warn of ways round. For a toolset that is off by default, only denied ones count, since the user did
  // nothing to forbid the rest.
  const off = config.catalog.defaultOff.includes(row.name) ? denied : ~chosen & ~impossibleOn(config, column.key);
  const { data, inventory } = config;
  const deniedHere = selected & denied & tools;
  const { gap, isHermesRunning } = enforcementOn(snapshot, config, column.key);
  const isSearchDenied = overlaps(deniedHere, inventory.setOf(['web_search']));
  const sharers = sharingList(config, column.key);
  const sharesList =
    sharers.length > 1 && !covers(nativeTools(config, column.key) | impossibleOn(config, column.key), tools);
  return [
    ...conditionNotes(config, resolution, tools),
    ...partNotes(config, resolution, tools),
    ...wayRoundNotes(config, [column.key], waysRound(snapshot, config, column.key, off & tools)),
    ...warning(deniedHere !== NONE && gap !== undefined, say('note.not-enforced'), gap && gapAction(gap)),
    ...warning(overlaps(unenforcedOn(snapshot, resolution) & ~selected, tools), say('gap.old-toolsets')),
    ...quiet(deniedHere !== NONE && !gap && !isHermesRunning && snapshot.saved.pluginActive, say('gap.unseen')),
    ...warning(overlaps(mayPassLocks(config, resolution), tools), say('lock.may-pass')),
    ...warning(runsOnCodexAppServer(data) && !covers(chosen, tools), say('note.codex')),
    ...quiet(isSearchDenied && providerRunsSearch(data), say('note.provider-search')),
    ...quiet(row.name === MEMORY && getsProvider(config, resolution), say('note.memory-provider')),
    ...quiet(sharesList, say('note.shared-list', { platforms: labelsOfKeys(sharers) })),
    ...quiet(sharesList && focusesOnCoding(data), say('note.coding-focus')),
    ...quiet(overlaps(chosen & snapshot.deferred & ~row.standIn, tools), say('note.deferred')),
  ];
}
