import { nameLabels } from '../catalog/labels';
import { say, sentences, type Message, type MessageId } from '../messages';
import type { LimitLists } from './limit-readers';

/** A limit that was added has only `after`, and one that was removed only `before`. */
export interface Versions {
  readonly before?: LimitLists;
  readonly after?: LimitLists;
}

export const namesOf = (lists: LimitLists = {}): string[] => Object.values(lists).flat();

/** The names that `lists` has and `other` lacks, list by list. */
export const namesOnlyIn = (lists: LimitLists = {}, other: LimitLists = {}): string[] =>
  Object.entries(lists).flatMap(([list, names]) => {
    const others = new Set(other[list as keyof LimitLists]);
    return names.filter((name) => !others.has(name));
  });

/** Words a change as the names that came and went, such as "Withholds patch. No longer withholds terminal." */
export const wordNames =
  (more: MessageId, fewer: MessageId, spell = (name: string) => name) =>
  ({ before, after }: Versions): Message => {
    const sentence = (id: MessageId, names: string[]) =>
      names.length > 0 ? [say(id, { names: nameLabels(names.map(spell)) })] : [];
    const [first = say('limit.no-names'), second] = [
      ...sentence(more, namesOnlyIn(after, before)),
      ...sentence(fewer, namesOnlyIn(before, after)),
    ];
    return sentences(first, second);
  };

export const wordLock = (change: Versions): Message =>
  change.before && change.after
    ? wordNames('limit.lock.more', 'limit.lock.fewer')(change)
    : say('lock.effect', { locked: String(change.after !== undefined) });

export function wordFolders({ after }: Versions): Message {
  if (!after) return say('limit.folders.removed');
  const { read = [], write = [] } = after;
  // Every folder is named, since the one left out could be the one that matters.
  const labels = (folders: readonly string[]) => [...new Set(folders)].map((name) => say('name', { name }));
  if (read.length + write.length === 0) return say('limit.folders.none');
  return sentences(
    say('limit.folders.read', { folders: labels([...read, ...write]) }),
    say('limit.folders.write', { folders: labels(write), count: write.length }),
  );
}

export const wordIds =
  (id: MessageId) =>
  ({ after: { ids = [] } = {} }: Versions): Message =>
    say(id, { count: ids.length, ids: ids.join(', ') });
