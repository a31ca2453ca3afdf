import { mappingAt, type Path } from '../config/data';
import { listPath, PATHS } from '../config/paths';
import { focusesOnCoding, namesAt } from '../config/settings';
import type { Surroundings } from '../host/surroundings';
import { mayHaveProvider } from '../resolve/injected';
import type { ResolvedConfig } from '../resolve/installation';

/** A setting that changes the tools of real sessions, and has no effect in the scratch home where Hermes is asked. */
export interface BlindSpot {
  readonly setting: string;
  /** The columns for which Hermes' answer is therefore not what a real session gets. */
  readonly columns: readonly string[];
}

export function blindSpotsOf(surroundings: Surroundings, saved: ResolvedConfig): BlindSpot[] {
  const { data } = saved;
  const blindIf = (applies: unknown, setting: string, columns: readonly string[]): BlindSpot[] =>
    applies ? [{ setting, columns }] : [];
  const variableIn = (path: Path, columns: readonly string[]): BlindSpot[] =>
    blindIf(
      namesAt(data, path).some((name) => name.includes('${')),
      `\${…} (${path.join('.')})`,
      columns,
    );
  const isSet = (name: string) => surroundings.variables[name]?.minLength;
  return [
    ...blindIf(focusesOnCoding(data), 'agent.coding_context: focus', saved.readersOf('cli')),
    ...blindIf(isSet('HERMES_TUI_TOOLSETS'), 'HERMES_TUI_TOOLSETS', ['tui', 'desktop']),
    ...[...mappingAt(data, PATHS.lists).keys()].flatMap((key) => variableIn(listPath(key), saved.readersOf(key))),
    ...variableIn(PATHS.disabled, saved.platforms),
    // A provider only adds tools, so the answer still holds for every column.
    ...blindIf(mayHaveProvider(data), 'memory.provider', []),
  ];
}
