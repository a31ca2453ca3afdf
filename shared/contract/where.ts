import { say, type Message } from '../messages';
import type { RoutedChat } from './access';

const MOST_EXCEPTIONS = 6;

/** The platforms that are missing from `keys`, if it is shorter to name those than `keys` themselves. */
export function exceptionsAmong(keys: readonly string[], platforms: readonly string[]): string[] | undefined {
  const others = platforms.filter((key) => !keys.includes(key));
  return platforms.length - others.length > MOST_EXCEPTIONS && others.length <= MOST_EXCEPTIONS ? others : undefined;
}

/** Naming more exceptions than this would bury the rest of a sentence. */
const MOST_EXCEPTIONS_IN_SENTENCE = 3;

/**
 * How to say `keys` as "all platforms" in a sentence, or undefined if naming them is better. `others` are the platforms
 * to except, and `parts` the keys within those platforms, which must still be named.
 */
export function asAllPlatforms(keys: readonly string[], platforms: readonly string[]) {
  const others = exceptionsAmong(keys, platforms);
  if (!others || others.length > MOST_EXCEPTIONS_IN_SENTENCE) return undefined;
  return { others, parts: keys.filter((key) => others.some((platform) => key.startsWith(`${platform}/`))) };
}

/** "all platforms", followed by "(except …)" if there are `others`. */
export const allPlatformsBut = (others: readonly Message[]): Message =>
  say('list.all-platforms', { count: others.length, others });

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
