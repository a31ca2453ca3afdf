import type { Place } from '../../../shared/board/host';
import type { Destination, ShellApi } from '../../../shared/contract/shell';
import { attempt } from '../../state/notice';

export const fileNameOf = ({ configPath }: Place) => configPath.split(/[\\/]/).at(-1)!;

export const openPlace = (shell: ShellApi, destination: Destination) => attempt(shell.open({ destination }));
