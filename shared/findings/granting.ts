import { labelsOfKeys } from '../catalog/labels';
import { KANBAN, NO_MCP, WILDCARDS } from '../catalog/names';
import { PATHS } from '../config/paths';
import type { Intent, Target } from '../contract/intents';
import type { Action } from '../contract/views';
import { say, type Message } from '../messages';
import { targetTools } from '../plan/target';
import { goalOf } from '../plan/goal';
import { settle } from '../plan/settle';
import { addNames } from '../plan/write';
import type { ResolvedConfig } from '../resolve/installation';
import { blockedTools, impossibleOn, nativeTools, rowTools, serverTools } from '../resolve/reach';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { targetNamed } from '../views/targets';
import { placeLabels } from '../views/places';
import { configAfter, fixOf, toolsOf } from './fixes';
import { isKnownName, isToolsetName, labelsOf } from './names';
import { isListKey, keysOfInterest, type Subject } from './subject';
import { DEFAULT_BUNDLE, type IgnoredSetting } from './ignored-settings';

/** Compares a config with what a setting that Hermes ignores asks for, and plans the fix that makes it so. */

const targetsOf = (config: ResolvedConfig, { names }: IgnoredSetting): Target[] =>
  [...new Set(names)]
    .flatMap((name) => targetNamed(config, name) ?? [])
    .filter((target) => targetTools(config, target) !== NONE);

function intendedTools(config: ResolvedConfig, ignored: IgnoredSetting): ToolSet {
  const tools = unionOf(targetsOf(config, ignored), (target) => targetTools(config, target));
  return ignored.polarity === 'only' ? tools | toolsOf(config, ignored.names) : tools;
}

function scopeOf(subject: Subject, { column, polarity }: IgnoredSetting): string[] {
  const { config } = subject;
  if (column === undefined && polarity === 'never') return [...config.platforms];
  const keys = column === undefined ? keysOfInterest(subject) : [column];
  return config.platforms.filter((each) => keys.includes(each) || keys.includes(config.column(each).listKey ?? each));
}

/**
 * The tools that a column has although the ignored setting rules them out. A list of toolsets rules out MCP servers
 * only if it names one, or `no_mcp`.
 */
function excess(config: ResolvedConfig, ignored: IgnoredSetting, tools: ToolSet, column: string): ToolSet {
  const { chosen } = config.on(column);
  if (ignored.polarity === 'never') return chosen & tools;
  // A list that has the default bundle in it only adds to the usual tools, and rules none out.
  if (ignored.column === undefined && ignored.names.includes(DEFAULT_BUNDLE)) return NONE;
  const servers = serverTools(config);
  const spared = ignored.names.includes(NO_MCP) || (tools & servers) !== NONE ? NONE : servers;
  const kanban = ignored.column === undefined ? rowTools(config, KANBAN) : NONE;
  return chosen & ~tools & ~spared & ~kanban & ~nativeTools(config, column);
}

/**
 * The tools of the toolsets that the ignored setting names and a column lacks. There are none where the column has a
 * real list, which a fix never widens for the sake of an ignored one.
 */
function lack(config: ResolvedConfig, ignored: IgnoredSetting, column: string): ToolSet {
  const key = config.column(column).listKey;
  if (ignored.polarity === 'never' || key !== (ignored.column ?? 'cli') || config.listOf(key)) return NONE;
  const named = ignored.names.filter((name) => name !== KANBAN && config.inventory.rows.has(name));
  const tools = unionOf(named, (name) => rowTools(config, name));
  return tools & ~config.on(column).chosen & ~impossibleOn(config, column) & ~blockedTools(config);
}

/**
 * The tools that Hermes adds to any list. A real list with the same names would have them too, so they are no excess.
 */
const addedToEveryList = (config: ResolvedConfig, column: string): ToolSet =>
  unionOf(config.on(column).names, ([name, { rule }]) =>
    rule === 'recently-shipped' || rule === 'plugin-default' ? rowTools(config, name) : NONE,
  );

/** Says what happens instead of what the ignored settings ask for, or nothing if the config gives just that anyway. */
export function unmetBy(subject: Subject, ignoredSettings: readonly IgnoredSetting[]): Message | undefined {
  const { config } = subject;
  for (const ignored of ignoredSettings) {
    const tools = intendedTools(config, ignored);
    const scope = scopeOf(subject, ignored);
    const keptOn = (column: string): ToolSet =>
      excess(config, ignored, tools, column) & ~(ignored.polarity === 'only' ? addedToEveryList(config, column) : NONE);
    const keeping = scope.filter((column) => keptOn(column) !== NONE);
    const kept = unionOf(keeping, keptOn);
    if (kept !== NONE) {
      const labels = labelsOf(config, kept);
      return say('finding.result.kept', {
        tools: labels,
        count: labels.length,
        platforms: placeLabels(config, keeping),
      });
    }
    const column = ignored.column ?? 'cli';
    const named = unionOf(ignored.polarity === 'only' ? ignored.names : [], (name) =>
      WILDCARDS.includes(name) ? config.registry.gives(name) : rowTools(config, name),
    );
    const missing = named & ~config.on(column).selected & ~impossibleOn(config, column);
    if (missing !== NONE) {
      return say('finding.result.missing', { tools: labelsOf(config, missing), platforms: labelsOfKeys([column]) });
    }
  }
  return undefined;
}

function narrowed(subject: Subject, config: ResolvedConfig, ignored: IgnoredSetting): ResolvedConfig | undefined {
  const tools = intendedTools(config, ignored);
  // If none of the list's names is known, carrying it out would take every tool away, so no fix is offered.
  if (tools === NONE && ignored.names.some((name) => name !== NO_MCP)) return undefined;
  const scope = scopeOf(subject, ignored);
  const list = ignored.names.filter((name) => name === NO_MCP || isToolsetName(config, name));
  const goal = goalOf(config, {
    on: (column) => (scope.includes(column) ? lack(config, ignored, column) : NONE),
    off: (column) => (scope.includes(column) ? excess(config, ignored, tools, column) : NONE),
  });
  const suggestion = (key: string) => (scope.includes(key) && isListKey(config, key) ? list : undefined);
  return configAfter(settle(goal, config, { suggestion }));
}

/**
 * Moves unknown names from an ignored block list into `agent.disabled_toolsets`. If such a name is a plugin's it works
 * there, and otherwise it gets a finding of its own.
 */
function withUnknownBlocks(config: ResolvedConfig, ignoredSettings: readonly IgnoredSetting[]): ResolvedConfig {
  const unknown = ignoredSettings
    .filter(({ polarity, column }) => polarity === 'never' && column === undefined)
    .flatMap(({ names }) => names.filter((name) => !isKnownName(config, name)));
  return addNames(config, PATHS.disabled, unknown);
}

/**
 * The fix that does what ignored settings ask for, with settings that Hermes reads. `cleared` is the config without the
 * ignored ones.
 */
export function granting(
  subject: Subject,
  cleared: ResolvedConfig,
  ignoredSettings: readonly IgnoredSetting[],
): Action | undefined {
  const after = ignoredSettings
    .filter(({ polarity }) => polarity === 'only')
    .reduce<ResolvedConfig | undefined>(
      (config, ignored) => config && narrowed(subject, config, ignored),
      withUnknownBlocks(cleared, ignoredSettings),
    );
  const switches = ignoredSettings
    .filter(({ polarity }) => polarity === 'never')
    .flatMap((ignored) =>
      targetsOf(cleared, ignored).map((target): Intent =>
        ignored.column === undefined
          ? { kind: 'everywhere', target, to: 'blocked' }
          : { kind: 'switch', target, columns: [ignored.column], on: false },
      ),
    );
  return fixOf(say('fix.grant'), subject.config, after, ...switches);
}
