import { SAFE_MODE } from '../capabilities/query';
import { ROWS_KNOWN_TO_PLUGIN, serverToolset } from '../catalog/names';
import { readPartKey } from '../catalog/parts';
import { getIn, setIn } from '../config/data';
import { memoByIdentity } from '../memo';
import { PATHS, PLUGIN_NAME } from '../config/paths';
import { predates, type PluginSetting } from '../config/plugin-versions';
import { namesAt, runsOnCodexAppServer } from '../config/settings';
import type { HermesProcess, OwnToolsets } from '../host/host';
import { YES } from '../host/surroundings';
import { isPlatformWide, withheldBy } from '../resolve/denials';
import type { ResolvedConfig } from '../resolve/installation';
import { mayPassLocks } from '../resolve/locks';
import { toolsNeeding } from '../resolve/needs';
import type { Registry } from '../resolve/registry';
import type { Resolution } from '../resolve/resolution';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import type { HomeSnapshot } from './snapshot';

/** Whether the plugin really enforces its settings. A resolved config and a plan take for granted that it does. */

/** The newest kind of setting that takes tools from a column. */
function limitOn({ column, limitKeys, locks, denials }: Resolution): PluginSetting {
  if (limitKeys.some((key) => readPartKey(key)?.kind === 'people')) return 'people';
  return locks.length > 0 ? 'lock' : denials.every(isPlatformWide(column)) ? 'deny' : 'parts';
}

/** Why the plugin does not enforce a column. A kind of process means that this process must restart to load it. */
export type EnforcementGap =
  | 'missing'
  | 'damaged'
  | 'disabled'
  | 'too-old'
  | 'safe-mode'
  | HermesProcess['kind']
  | 'codex'
  | 'isolated'
  | 'no-custom-toolsets';

interface Enforcement {
  readonly gap?: EnforcementGap;
  /** A running Hermes is known to serve the column. If not, one that Toolboard does not know of may lack the plugin. */
  readonly isHermesRunning: boolean;
}

/** The processes that serve a column. A gateway counts even for a platform that it has not connected yet. */
const processesOn = ({ facts, saved }: HomeSnapshot, column: string): HermesProcess[] =>
  facts.plugin.processes?.filter(({ kind }) =>
    saved.column(column).servedBy.includes(kind === 'backend' ? kind : 'gateway'),
  ) ?? [];

function gapInFiles(snapshot: HomeSnapshot, { pluginActive, state }: ResolvedConfig): EnforcementGap | undefined {
  if (pluginActive) return undefined;
  if (state.pluginInstalled) return 'disabled';
  return snapshot.facts.plugin.state === 'damaged' ? 'damaged' : 'missing';
}

/** These rest on what only a plugin inside Hermes' process can see or change. */
const NEED_HERMES_PROCESS: readonly PluginSetting[] = ['customToolsets', 'guests', 'commands'];

/** Away from Hermes' process the plugin can register no toolset, and cannot tell which tools are another plugin's. */
function needsHermesProcess({ data, on }: ResolvedConfig, key: string, setting: PluginSetting): boolean {
  const rows = on(key).limitKeys.flatMap((limitKey) => namesAt(data, [...PATHS.deniedToolsets, limitKey]));
  const isKnown = (row: string) => Object.hasOwn(ROWS_KNOWN_TO_PLUGIN, row) || row.startsWith(serverToolset(''));
  return NEED_HERMES_PROCESS.includes(setting) || !rows.every(isKnown);
}

/** The reasons that lie in how Hermes runs, and that no save can therefore mend. */
function gapAtRunTime(snapshot: HomeSnapshot, column: string, setting: PluginSetting): EnforcementGap | undefined {
  const { saved } = snapshot;
  const isTooOld = (version?: string) => predates(version, setting);
  if (saved.state.pluginInstalled && isTooOld(snapshot.facts.plugin.version)) return 'too-old';

  const processes = processesOn(snapshot, column);
  // A shared gateway goes by the default profile's environment.
  const readsOwnEnv = processes.length === 0 || processes.some(({ kind }) => kind !== 'shared-gateway');
  if (readsOwnEnv && YES.includes(snapshot.surroundings.variables[SAFE_MODE]?.word ?? '')) return 'safe-mode';

  const lacking = processes.find(({ plugin }) => !plugin || isTooOld(plugin.version));
  // An isolated plugin's record names its own process, so no restart would confirm it.
  const isIsolated = getIn(saved.data, ['plugins', 'isolation']) === 'host';
  if (isIsolated && (lacking || needsHermesProcess(saved, column, setting))) return 'isolated';
  if (lacking) return lacking.kind;
  if (setting === 'customToolsets' && processes.some(({ plugin }) => plugin?.customToolsetsFail))
    return 'no-custom-toolsets';
  return setting !== 'customToolsets' && runsOnCodexAppServer(saved.data) ? 'codex' : undefined;
}

/** Whether the plugin enforces a column. The matrix, the findings and Access all take their answer from here. */
export function enforcementOn(
  snapshot: HomeSnapshot,
  config: ResolvedConfig,
  column: string,
  setting = limitOn(config.on(column)),
): Enforcement {
  return {
    gap: gapInFiles(snapshot, config) ?? gapAtRunTime(snapshot, column, setting),
    isHermesRunning: processesOn(snapshot, column).length > 0,
  };
}

const registryWith = memoByIdentity(({ configOf, state }: ResolvedConfig) =>
  memoByIdentity((custom: readonly OwnToolsets[]): Registry => {
    const entries = new Map(custom.map(({ name, toolsets }) => [name, toolsets]));
    // A process keeps its custom toolsets even after the plugin is disabled or removed.
    const enabling = setIn(setIn(state.data, PATHS.disabledPlugins, undefined), PATHS.enabledPlugins, [PLUGIN_NAME]);
    return configOf({ data: setIn(enabling, PATHS.customToolsets, entries), pluginInstalled: true }).registry;
  }),
);

/** Custom toolsets are read once, so each process that serves a column has them as they were when it started. */
export const runningRegistries = (snapshot: HomeSnapshot, column: string): Registry[] =>
  processesOn(snapshot, column).flatMap(({ plugin }) =>
    plugin?.customToolsets ? registryWith(snapshot.saved)(plugin.customToolsets) : [],
  );

function keptByOldToolsets(snapshot: HomeSnapshot, { column, names, subtractions, selected }: Resolution): ToolSet {
  const given = unionOf(runningRegistries(snapshot, column.platform), ({ custom, gives }) =>
    unionOf(custom.keys(), (name) => (names.has(name) ? gives(name) : NONE)),
  );
  return given && given & ~selected & ~unionOf(subtractions, ({ tools }) => tools);
}

/** A tool that may get past a lock counts as allowed, so that it never shows as off. */
function withDoubts({ saved }: HomeSnapshot, resolution: Resolution): Resolution {
  const { chosen, allowed } = resolution;
  const doubtful = mayPassLocks(saved, resolution);
  return doubtful === NONE ? resolution : { ...resolution, chosen: chosen | doubtful, allowed: allowed | doubtful };
}

/** A column's resolution with the tools that it really gets, where the plugin does not enforce all of its limits. */
export function asEnforced(snapshot: HomeSnapshot, asWritten: Resolution): Resolution {
  const resolution = withDoubts(snapshot, asWritten);
  const { column, selected, denials, denied, needsShell } = resolution;
  const kept = keptByOldToolsets(snapshot, resolution);
  const holds = (setting: PluginSetting): boolean => !gapAtRunTime(snapshot, column.key, setting);
  // A plugin that is too old for locks and parts still carries out the platform's denials.
  const withoutLocks = (): ToolSet =>
    snapshot.saved.pluginActive && holds('deny')
      ? selected & ~withheldBy(snapshot.saved, denials.filter(isPlatformWide(column)), selected)
      : selected;
  const allowed = holds(limitOn(resolution)) ? resolution.allowed | (kept & ~denied) : withoutLocks() | kept;
  if (allowed === resolution.allowed) return resolution;
  return { ...resolution, allowed, needsShell: needsShell & toolsNeeding(snapshot.saved.inventory, ~allowed) };
}

/** The tools that are switched off in a column, and that it gets all the same. */
export function unenforcedOn(snapshot: HomeSnapshot, resolution: Resolution): ToolSet {
  const { allowed, chosen, hidden } = asEnforced(snapshot, resolution);
  return allowed & ~chosen & ~hidden;
}
