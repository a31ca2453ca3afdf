import { skipToken, useQuery } from '@tanstack/react-query';
import type { Destination, ShellApi } from '../../../shared/contract/shell';
import type { Place } from '../../../shared/host/host';
import { useBackend } from '../../state/context';
import { attempt } from '../../state/notice';

export const fileNameOf = ({ configPath }: Place) => configPath.split(/[\\/]/).at(-1)!;

/** A file's path relative to the home, or its whole path if it lies outside. */
export const shortPath = (file: string, home?: string) =>
  home && [`${home}/`, `${home}\\`].some((folder) => file.startsWith(folder)) ? file.slice(home.length + 1) : file;

export const openPlace = (shell: ShellApi, destination: Destination) => attempt(shell.open({ destination }));

/** The home's profiles and the recent configs. */
export function usePlaces() {
  const { shell } = useBackend();
  return useQuery({ queryKey: ['places'], queryFn: shell ? () => shell.places({}) : skipToken }).data;
}
