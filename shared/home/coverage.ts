import { mappingAt, type Path } from '../config/data';
import { listPath, PATHS } from '../config/paths';
import { focusesOnCoding, namesAt } from '../config/settings';
import { mayHaveProvider } from '../resolve/injected';
import type { ResolvedConfig } from '../resolve/installation';
import type { HomeFiles } from './files';

/** A setting that changes the tools, and that has no effect in a scratch home. */
interface Blind {
  readonly setting: string;
  /** Where Hermes' answer is therefore not what a real session gets. */
  readonly columns: readonly string[];
}

export function blindSpotsOf({ surroundings }: HomeFiles, saved: ResolvedConfig): Blind[] {
  const { data } = saved;
  const spot = (applies: unknown, setting: string, columns: readonly string[]): Blind[] =>
    applies ? [{ setting, columns }] : [];
  const variableIn = (path: Path, columns: readonly string[]): Blind[] =>
    spot(
      namesAt(data, path).some((name) => name.includes('${')),
      `\${…} (${path.join('.')})`,
      columns,
    );
  const isSet = (name: string) => surroundings.variables[name]?.minLength;
  return [
    ...spot(focusesOnCoding(data), 'agent.coding_context: focus', saved.readersOf('cli')),
    ...spot(isSet('HERMES_TUI_TOOLSETS'), 'HERMES_TUI_TOOLSETS', ['tui', 'desktop']),
    ...[...mappingAt(data, PATHS.lists).keys()].flatMap((key) => variableIn(listPath(key), saved.readersOf(key))),
    ...variableIn(PATHS.disabled, saved.platforms),
    // Its tools come on top of the answer.
    ...spot(mayHaveProvider(data), 'memory.provider', []),
  ];
}
