// Where a folder that the config names really is.
import { isAbsoluteFolder } from '../contract/folders';
import type { FoundFolder } from '../host/surroundings';
import type { HomeFiles } from './files';

const isPosix = (path: string): boolean => path.startsWith('/');

/** What the Host finds at a folder. It has looked at the saved config's already, and looks at a draft's now. */
export function locateFolder({ surroundings, findFolder }: HomeFiles, written: string): FoundFolder | undefined {
  const { folders, landmarks, gateway } = surroundings;
  if (!landmarks || !isAbsoluteFolder(written) || written.includes('${')) return undefined;
  // In a container, `~` is the folder of another user.
  if (gateway?.isElsewhere && written.startsWith('~')) return undefined;
  // Seen from Windows, `/home/ana` is a folder in WSL or a container, and the landmarks say nothing about it.
  if (isPosix(written.replace(/^~/u, () => landmarks.user)) !== isPosix(landmarks.user)) return undefined;
  return folders?.[written] ?? findFolder(written, landmarks);
}
