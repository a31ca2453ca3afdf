// The user's own chat commands: `quick_commands` gives each a program to run, or another command to stand for.
import { getIn, mappingAt, type Mapping } from './data';

const PLACES = [['quick_commands'], ['gateway', 'quick_commands']];

export interface QuickCommand {
  readonly name: string;
  readonly runsProgram: boolean;
  /** For an alias, the command line that it stands for, such as `/model haiku`. */
  readonly target?: string;
}

export const quickCommandsIn = (data: Mapping): QuickCommand[] =>
  PLACES.flatMap((path) => [...mappingAt(data, path)]).map(([name, entry]) => {
    const [type, target] = [getIn(entry, ['type']), getIn(entry, ['target'])];
    const isAlias = type === 'alias' && typeof target === 'string';
    return { name, runsProgram: type === 'exec', target: isAlias ? target : undefined };
  });
