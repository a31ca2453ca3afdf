// Whether access to one folder is harmless, or leads to more than that folder's own files.
import { memo, memoByIdentity } from '../config/memo';
import { workingFolder } from '../config/settings';
import { isAbsoluteFolder } from '../contract/folders';
import type { HomeSnapshot } from '../home/snapshot';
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
  /** It holds a folder on PATH. */
  | 'programs'
  /** It holds the agent's working folder, whose instruction files the agent obeys. */
  | 'working';

/** Whether one folder holds another. Letter case is ignored, as Windows and macOS ignore it. */
const holds = (outer: string, inner: string): boolean => liesWithin(inner.toLowerCase(), outer.toLowerCase());

const overlaps = (one: string, other: string): boolean => holds(one, other) || holds(other, one);

const isPosix = (path: string): boolean => path.startsWith('/');

/**
 * The real path of a folder. The Host has followed the links of the saved config's folders; one that only a draft names
 * is taken as written.
 */
function locate({ surroundings: { folders, landmarks } }: HomeSnapshot, written: string): string | undefined {
  if (!landmarks || !isAbsoluteFolder(written) || written.includes('${')) return undefined;
  const path = written.replace(/^~/u, () => landmarks.user);
  // Seen from Windows, `/home/ana` is a folder in WSL or a container, and the landmarks say nothing about it.
  if (isPosix(path) !== isPosix(landmarks.user)) return undefined;
  return folders?.[written]?.real ?? path;
}

/** Whether one folder may lie in another, however each is spelt: `~/Recipes` lies in `/home/ana`. */
export function mayLieWithin(snapshot: HomeSnapshot, inner: string, outer: string): boolean {
  const [innerPath, outerPath] = [inner, outer].map((written) => locate(snapshot, written));
  return innerPath === undefined || outerPath === undefined || holds(outerPath, innerPath);
}

function judge(snapshot: HomeSnapshot, written: string): FolderRisk | undefined {
  const { folders, landmarks } = snapshot.surroundings;
  const folder = locate(snapshot, written);
  if (!landmarks || !folder) return 'unknown';
  if (holds(folder, landmarks.user)) return 'user';
  if (landmarks.hermes.some((path) => overlaps(folder, path))) return 'hermes';
  if (landmarks.hidden.some((path) => overlaps(folder, path))) return 'hidden';
  if (folders?.[written]?.holdsHidden || /[\\/]\.[^\\/]/u.test(folder)) return 'hidden';
  if (landmarks.programs.some((path) => holds(folder, path))) return 'programs';
  const working = locate(snapshot, workingFolder(snapshot.saved.data) ?? '~');
  return working && holds(folder, working) ? 'working' : undefined;
}

const judged = memoByIdentity((snapshot: HomeSnapshot) =>
  memo((written: string) => ({ risk: judge(snapshot, written) })),
);

/** A folder's worst risk, or undefined if it is harmless. */
export const riskOf = (snapshot: HomeSnapshot, written: string): FolderRisk | undefined =>
  judged(snapshot)(written).risk;
