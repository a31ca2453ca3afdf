// Whether access to one folder is harmless, or leads to more than that folder's own files.
import { memo, memoByIdentity } from '../memo';
import { workingFolder } from '../config/settings';
import { locateFolder } from '../home/folders';
import type { HomeSnapshot } from '../home/snapshot';
import { liesWithin } from '../resolve/folders';

export type FolderRisk =
  /** The path is not absolute, or is another system's or a container's, so Toolboard cannot look at the folder. */
  | 'unknown'
  /** It holds the user's home folder. */
  | 'user'
  /** It holds, or lies in, Hermes' home or code. */
  | 'hermes'
  /** It holds, or lies in, a hidden folder such as `.ssh`, `.git` or `AppData`. */
  | 'hidden'
  /** Toolboard could not search all of it, so it may hold a hidden folder. */
  | 'unsearched'
  /** It holds a folder on PATH. */
  | 'programs'
  /** It holds the agent's working folder, whose instruction files the agent obeys. */
  | 'working';

/** Whether one folder holds another. Letter case is ignored, as Windows and macOS ignore it. */
const holds = (outer: string, inner: string): boolean => liesWithin(inner.toLowerCase(), outer.toLowerCase());

const overlaps = (one: string, other: string): boolean => holds(one, other) || holds(other, one);

function judge(snapshot: HomeSnapshot, written: string): FolderRisk | undefined {
  const { landmarks } = snapshot.surroundings;
  const found = locateFolder(snapshot, written);
  if (!landmarks || !found) return 'unknown';
  const { real: folder, subfolders } = found;
  if (holds(folder, landmarks.user)) return 'user';
  if (landmarks.hermes.some((path) => overlaps(folder, path))) return 'hermes';
  if (landmarks.hidden.some((path) => overlaps(folder, path))) return 'hidden';
  if (subfolders === 'hidden' || /[\\/]\.[^\\/]/u.test(folder)) return 'hidden';
  if (landmarks.programs.some((path) => holds(folder, path))) return 'programs';
  if (subfolders === 'unsearched') return 'unsearched';
  if (subfolders === 'absent' && snapshot.facts.gateway.isElsewhere) return 'unknown';
  const working = workingFolder(snapshot.saved.data);
  const workingPath = working && locateFolder(snapshot, working)?.real;
  return workingPath && holds(folder, workingPath) ? 'working' : undefined;
}

const judged = memoByIdentity((snapshot: HomeSnapshot) =>
  memo((written: string) => ({ risk: judge(snapshot, written) })),
);

/**
 * A folder's worst risk, or undefined if it is harmless. A draft's folder is judged anew each time, since a change
 * within it makes no new snapshot.
 */
export const riskOf = (snapshot: HomeSnapshot, written: string): FolderRisk | undefined =>
  snapshot.surroundings.folders?.[written] ? judged(snapshot)(written).risk : judge(snapshot, written);
