import { limitKeysOf, type Column } from '../catalog/columns';
import type { Maker } from '../catalog/parts';
import type { Mapping } from '../config/data';
import { limitUnder } from '../config/limit-kinds';
import { ALL_COLUMNS } from '../config/paths';
import { columnOfPerson, followedBy } from '../config/people';
import { ownersOf } from '../config/settings';
import { fittingParts, isDirectMessage, type PartSettings } from './fitting';

/** With no owners named, the plugin takes the only person whom Hermes admits for one, so this could be the owner. */
function mayBeOwner(data: Mapping, maker: Maker): boolean {
  const { platform, user } = maker;
  if (user === undefined || !isDirectMessage(maker)) return false;
  const column = columnOfPerson(data, platform, user);
  return column === platform || (!column.includes('/people/') && ownersOf(data, platform).length === 0);
}

/**
 * A job has the limits of the person who made it, as they are now. A job that the plugin has no note of may be older
 * than every limit, so it has them only if that person is a guest.
 */
function keysOfMaker(config: PartSettings, maker: Maker): string[] {
  const parts = fittingParts(config, maker);
  const hasLock = [maker.platform, ALL_COLUMNS].some((key) => limitUnder(config.data, 'lock', key));
  const isGuest = (hasLock || parts.length > 0) && !mayBeOwner(config.data, maker);
  if (isGuest) return [maker.platform, ...parts];
  return maker.isNoted ? parts : [];
}

/** The keys whose limits hold on a column in this config: its own first, then those above it, and `all` last. */
export function limitKeysIn(config: PartSettings, column: Column): string[] {
  const keys = limitKeysOf(column).flatMap((key) => [key, followedBy(config.data, key) ?? key]);
  return [...new Set([...keys, ...(column.maker ? keysOfMaker(config, column.maker) : [])]), ALL_COLUMNS];
}
