import { useBackend } from '../../state/context';
import { attempt } from '../../state/notice';

/**
 * Gives the function that opens the system's dialog for a folder. The side panel has none, so there it is undefined.
 */
export function useFolderPicker(onPick: (folder: string) => void): (() => void) | undefined {
  const { shell } = useBackend();
  return shell && (() => attempt(shell.pickFolder({}).then((folder) => folder !== null && onPick(folder))));
}
