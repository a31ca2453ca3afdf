import type { Effect } from '../contract/views';
import type { HomeSnapshot } from '../home/snapshot';
import { groupedBy, type Change } from '../plan/as-seen';
import type { ResolvedConfig } from '../resolve/installation';
import { hasActiveLock } from '../resolve/locks';
import { givenBy } from '../resolve/resolution';
import { membership, overlaps, type ToolSet } from '../resolve/tool-set';
import { layoutOf } from './layout';
import { requestTokens } from './tokens';

export function changeOn(before: ResolvedConfig, after: ResolvedConfig, surface: string): Change {
  const [was, is] = [givenBy(before.on(surface)), givenBy(after.on(surface))];
  const locked = hasActiveLock(after, surface);
  return { gained: is & ~was, lost: was & ~is, locked: locked === hasActiveLock(before, surface) ? undefined : locked };
}

/** What each surface gains and loses, with surfaces that change alike put together. */
export function effectsOf(snapshot: HomeSnapshot, before: ResolvedConfig, after: ResolvedConfig): Effect[] {
  // In the matrix's order, which starts with the most powerful.
  const names = (tools: ToolSet): string[] => {
    const has = membership(tools);
    const rows = layoutOf(after.inventory).rows.filter(({ row }) => overlaps(row.set, tools));
    return rows.flatMap(({ row }) => row.tools.filter(({ position }) => has(position)).map(({ name }) => name));
  };
  return groupedBy(after.surfaces, (surface) => changeOn(before, after, surface)).map(
    ({ surfaces, gained, lost, locked }) => {
      const tokens = requestTokens(snapshot, after.on(surfaces[0])) - requestTokens(snapshot, before.on(surfaces[0]));
      return { surfaces, gained: names(gained), lost: names(lost), tokens, ...(locked !== undefined && { locked }) };
    },
  );
}
