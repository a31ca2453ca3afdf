import { ownersOf } from '../config/settings';
import type { Effect } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import { groupedBy, type Change } from '../plan/as-seen';
import { distinctColumns, type ResolvedConfig } from '../resolve/installation';
import { hasActiveLock } from '../resolve/locks';
import { givenBy } from '../resolve/resolution';
import { covers, membership, NONE, overlaps, unionOf, type ToolSet } from '../resolve/tool-set';
import { layoutOf } from './layout';
import { requestTokens } from './tokens';

/** A part's lock counts even under its platform's, which may be widened later. */
const hasOwnLock = (config: ResolvedConfig, surface: string): boolean =>
  config.pluginActive && config.on(surface).locks.some(({ key }) => key === surface);

export function changeOn(before: ResolvedConfig, after: ResolvedConfig, surface: string): Change {
  const [was, is] = [givenBy(before.on(surface)), givenBy(after.on(surface))];
  const differing = [hasActiveLock, hasOwnLock].find((has) => has(before, surface) !== has(after, surface));
  return { gained: is & ~was, lost: was & ~is, locked: differing?.(after, surface) };
}

/** The columns whose change is worth telling. That a part loses what its platform loses goes without saying. */
const changing = (before: ResolvedConfig, after: ResolvedConfig): string[] =>
  distinctColumns(before, after).filter((key) => {
    const { parent, ownList } = after.column(key);
    if (!parent || ownList) return true;
    const [own, above] = [changeOn(before, after, key), changeOn(before, after, parent.key)];
    return (
      own.gained !== NONE || !covers(above.lost, own.lost) || (own.locked !== undefined && own.locked !== above.locked)
    );
  });

export const withOtherOwners = (before: ResolvedConfig, after: ResolvedConfig): string[] =>
  after.surfaces.filter(
    (key) => String(ownersOf(before.data, key).toSorted()) !== String(ownersOf(after.data, key).toSorted()),
  );

/** The listed names that nothing recognises, unless a plugin that Hermes has not answered for may be behind them. */
const idleNames = ({ inventory, unasked }: ResolvedConfig): ToolSet =>
  unionOf(inventory.rows.values(), ({ kind, set }) => (kind === 'unrecognised' ? set : NONE)) & ~unasked.tools;

/** What each surface gains and loses, with surfaces that change alike put together. */
export function effectsOf(snapshot: HomeSnapshot, before: ResolvedConfig, after: ResolvedConfig): Effect[] {
  // In the matrix's order, which starts with the most powerful.
  const names = (tools: ToolSet): string[] => {
    const has = membership(tools);
    const rows = layoutOf(after.inventory).rows.filter(({ row }) => overlaps(row.set, tools));
    return rows.flatMap(({ row }) => row.tools.filter(({ position }) => has(position)).map(({ name }) => name));
  };
  // Dropping a typo loses nothing. A new name is still told, since a later Hermes may know it.
  const idle = idleNames(before);
  const changes = groupedBy(changing(before, after), (surface) => {
    const change = changeOn(before, after, surface);
    return { ...change, lost: change.lost & ~idle };
  });
  return [
    ...changes.map(({ surfaces, gained, lost, locked }) => {
      const tokens = requestTokens(snapshot, after.on(surfaces[0])) - requestTokens(snapshot, before.on(surfaces[0]));
      return { surfaces, gained: names(gained), lost: names(lost), tokens, ...(locked !== undefined && { locked }) };
    }),
    ...withOtherOwners(before, after).map((surface) => {
      const owners = ownersOf(after.data, surface);
      return { surfaces: [surface], gained: [], lost: [], tokens: 0, owners };
    }),
  ];
}
