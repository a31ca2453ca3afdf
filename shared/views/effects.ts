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
const hasOwnLock = (config: ResolvedConfig, column: string): boolean =>
  config.pluginActive && config.on(column).locks.some(({ key }) => key === column);

export function changeOn(before: ResolvedConfig, after: ResolvedConfig, column: string): Change {
  const [was, is] = [givenBy(before.on(column)), givenBy(after.on(column))];
  const differing = [hasActiveLock, hasOwnLock].find((has) => has(before, column) !== has(after, column));
  return { gained: is & ~was, lost: was & ~is, locked: differing?.(after, column) };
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
  after.platforms.filter(
    (key) => String(ownersOf(before.data, key).toSorted()) !== String(ownersOf(after.data, key).toSorted()),
  );

/** The listed names that nothing recognises, unless a plugin that Hermes has not answered for may be behind them. */
const idleNames = ({ inventory, unasked }: ResolvedConfig): ToolSet =>
  unionOf(inventory.rows.values(), ({ kind, set }) => (kind === 'unrecognised' ? set : NONE)) & ~unasked.tools;

/** What each column gains and loses, with columns that change alike put together. */
export function effectsOf(snapshot: HomeSnapshot, before: ResolvedConfig, after: ResolvedConfig): Effect[] {
  // In the matrix's order, which starts with the most powerful.
  const names = (tools: ToolSet): string[] => {
    const has = membership(tools);
    const rows = layoutOf(after.inventory).rows.filter(({ row }) => overlaps(row.set, tools));
    return rows.flatMap(({ row }) => row.tools.filter(({ position }) => has(position)).map(({ name }) => name));
  };
  // Dropping a typo loses nothing. A new name is still told, since a later Hermes may know it.
  const idle = idleNames(before);
  const changes = groupedBy(changing(before, after), (column) => {
    const change = changeOn(before, after, column);
    return { ...change, lost: change.lost & ~idle };
  });
  return [
    ...changes.map(({ columns, gained, lost, locked }) => {
      const tokens = requestTokens(snapshot, after.on(columns[0])) - requestTokens(snapshot, before.on(columns[0]));
      return { columns, gained: names(gained), lost: names(lost), tokens, ...(locked !== undefined && { locked }) };
    }),
    ...withOtherOwners(before, after).map((column) => {
      const owners = ownersOf(after.data, column);
      return { columns: [column], gained: [], lost: [], tokens: 0, owners };
    }),
  ];
}
