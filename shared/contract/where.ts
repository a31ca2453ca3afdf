import { say, type Message } from '../messages';
import type { RoutedChat } from './access';

const MOST_EXCEPTIONS = 6;

/** The platforms that are missing from `keys`, if it is shorter to name those than `keys` themselves. */
export function exceptionsAmong(keys: readonly string[], platforms: readonly string[]): string[] | undefined {
  const others = platforms.filter((key) => !keys.includes(key));
  return platforms.length - others.length > MOST_EXCEPTIONS && others.length <= MOST_EXCEPTIONS ? others : undefined;
}

/** "everywhere" or "everywhere but …", where that is shorter than naming the platforms. Parts are never summed up. */
export function everywhereFor(
  keys: readonly string[],
  platforms: readonly string[],
  labelOf: (key: string) => Message | string = (key) => key,
): Message | undefined {
  const others = exceptionsAmong(keys, platforms);
  if (!others) return undefined;
  const parts = keys.filter((key) => !platforms.includes(key));
  const labelsOf = (some: readonly string[]) => some.map((key) => say('text', { text: labelOf(key) }));
  const where = others.length > 0 ? say('where.but', { others: labelsOf(others) }) : say('where.all');
  return parts.length > 0 ? say('where.and', { where, parts: labelsOf(parts) }) : where;
}

/**
 * The routed chats that a column would serve if they were not routed to another profile. For a chat's or route's
 * column, that is itself, its threads, and any route that names no chat.
 */
export function routedFrom(chats: readonly RoutedChat[], column: string): RoutedChat[] {
  const [platform, , id] = column.split('/');
  const isWithin = (key = column) => id === undefined || `${key}:`.startsWith(`${column}:`);
  return chats.filter((chat) => chat.platform === platform && isWithin(chat.part));
}
