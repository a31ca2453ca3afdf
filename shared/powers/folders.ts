// Whether access to one folder is harmless, or leads to more than that folder's own files.
import { memo, memoByIdentity } from '../config/memo';
import { workingFolder } from '../config/settings';
import { isAbsoluteFolder } from '../contract/folders';
import type { HomeSnapshot } from '../home/snapshot';
import type { FoundFolder } from '../host/surroundings';
import { liesWithin } from '../resolve/folders';

export type FolderRisk =
  /** The path is not absolute, or is another system's, so the files cannot tell which folder it is. */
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

const isPosix = (path: string): boolean => path.startsWith('/');

/** What the Host finds at a folder. It has looked at the saved config's already, and looks at a draft's now. */
function locate({ surroundings, findFolder }: HomeSnapshot, written: string): FoundFolder | undefined {
  const { folders, landmarks } = surroundings;
  if (!landmarks || !isAbsoluteFolder(written) || written.includes('${')) return undefined;
  // Seen from Windows, `/home/ana` is a folder in WSL or a container, and the landmarks say nothing about it.
  if (isPosix(written.replace(/^~/u, () => landmarks.user)) !== isPosix(landmarks.user)) return undefined;
  return folders?.[written] ?? findFolder(written, landmarks);
}

/** Whether one folder may lie in another, however each is spelt: `~/Recipes` lies in `/home/ana`. */
export function mayLieWithin(snapshot: HomeSnapshot, inner: string, outer: string): boolean {
  const [innerPath, outerPath] = [inner, outer].map((written) => locate(snapshot, written)?.real);
  return innerPath === undefined || outerPath === undefined || holds(outerPath, innerPath);
}

function judge(snapshot: HomeSnapshot, written: string): FolderRisk | undefined {
  const { landmarks } = snapshot.surroundings;
  const found = locate(snapshot, written);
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
  const workingPath = working && locate(snapshot, working)?.real;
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
