import type { Path } from '../config/data';
import type { Rename } from '../config/document';
import { PATHS } from '../config/paths';
import { enablesPlugin } from '../config/settings';
import type { Intent } from '../contract/intents';
import type { Action } from '../contract/views';
import type { EnforcementGap } from '../home/enforcement';
import { say, sentences, type Message } from '../messages';
import { editsBetween } from '../plan/edits';
import { goalOf, within, type Planned } from '../plan/goal';
import { planIntent } from '../plan/intent';
import { settle } from '../plan/settle';
import { namesIn, write, writeNames } from '../plan/write';
import type { ResolvedConfig } from '../resolve/installation';
import { nativeTools } from '../resolve/reach';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { gapAction, gapMessage } from '../views/gaps';
import type { RawFinding, Subject } from './subject';

/** The pieces that fixes are made of. Throughout, a config is `undefined` where the planner refused the change. */

export const configAfter = (planned: Planned): ResolvedConfig | undefined =>
  planned.kind === 'planned' ? planned.config : undefined;

export const configWith = (config: ResolvedConfig, intents: readonly Intent[]): ResolvedConfig | undefined =>
  intents.reduce<ResolvedConfig | undefined>((next, intent) => next && configAfter(planIntent(next, intent)), config);

/**
 * A fix that edits `config` into `after` and then makes any `further` changes. There is none if the planner would
 * refuse a part of it, or if it would do nothing.
 */
export function fixOf(
  label: Message,
  config: ResolvedConfig,
  after: ResolvedConfig | undefined,
  ...further: Intent[]
): Action | undefined {
  if (!after) return undefined;
  const edits = editsBetween(config.state.data, after.state.data);
  const intents: Intent[] = edits.length > 0 ? [{ kind: 'edit', edits }, ...further] : further;
  const planned = configWith(config, intents);
  // A fix that only updates the plugin's files changes no setting, and still does something.
  const doesSomething = planned !== config || intents.some(({ kind }) => kind === 'plugin');
  return planned && doesSomething ? { label, intents } : undefined;
}

/** A fix that spells one list item another way, so that the item keeps its line and its comments. */
export function renamingFix(
  label: Message,
  config: ResolvedConfig,
  after: ResolvedConfig | undefined,
  rename: Rename,
): Action | undefined {
  const fix = fixOf(label, config, after);
  return fix && { label, intents: fix.intents.map((intent) => ({ ...intent, rename })) };
}

export const turnedOff = (
  config: ResolvedConfig,
  columns: readonly string[],
  tools: ToolSet,
): ResolvedConfig | undefined => configAfter(settle(goalOf(config, { off: within(columns, () => tools) }), config));

/**
 * Switches off again whatever an edit switched on besides the `asked` tools. A list's first toolset name, for one,
 * makes Hermes add newly shipped toolsets.
 */
function exactly(before: ResolvedConfig, edited: ResolvedConfig, intended: ToolSet = NONE): ResolvedConfig | undefined {
  const gained = (column: string): ToolSet => edited.on(column).chosen & ~before.on(column).chosen & ~intended;
  if (before.platforms.every((column) => gained(column) === NONE)) return edited;
  const off = (column: string): ToolSet =>
    gained(column) | (gained(edited.column(column).listKey ?? column) & ~nativeTools(edited, column));
  return configAfter(settle(goalOf(edited, { off }), edited));
}

export const toolsOf = ({ registry }: ResolvedConfig, names: readonly string[]): ToolSet =>
  unionOf(names, (name) => registry.gives(name) | (registry.members(name) & registry.registered));

/** Writes a list, in such a way that no column gains any tools but the `asked` ones. */
export const withList = (
  config: ResolvedConfig,
  at: Path,
  names: readonly string[],
  intended = NONE,
): ResolvedConfig | undefined => exactly(config, writeNames(config, at, [...new Set(names)]), intended);

export function withNameReplaced(
  config: ResolvedConfig,
  at: Path,
  name: string,
  by: readonly string[] = [],
): ResolvedConfig | undefined {
  const [section, key = ''] = at;
  const list = section === PATHS.lists[0] ? config.listOf(key) : undefined;
  const names = (list ?? namesIn(config, at)).flatMap((other) => (other === name ? by : other));
  return withList(config, at, names, toolsOf(config, by));
}

export const removingName = (config: ResolvedConfig, at: Path, name: string): Action | undefined =>
  fixOf(say('fix.remove', { name }), config, withNameReplaced(config, at, name));

export const replacingName = (config: ResolvedConfig, at: Path, name: string, meant: string): Action | undefined =>
  renamingFix(say('fix.write', { name: meant }), config, withNameReplaced(config, at, name, [meant]), {
    from: name,
    to: meant,
  });

export const removingKey = (config: ResolvedConfig, at: Path): Action | undefined =>
  fixOf(say('fix.remove-key'), config, exactly(config, write(config, at, undefined)));

/**
 * Whether the config is a lone file that enables the plugin. The home where it will be used may well have the plugin's
 * files.
 */
const mayHavePlugin = ({ snapshot, config }: Subject): boolean =>
  snapshot.place.home === undefined && enablesPlugin(config.data);

/** The part of a finding that says why the plugin does not do its `task`, with the fix that installs it. */
export function forGap(
  subject: Subject,
  gap: EnforcementGap,
  task: Message,
): Pick<RawFinding, 'severity' | 'message' | 'fix'> {
  const { snapshot, config } = subject;
  const action = snapshot.place.home === undefined ? undefined : gapAction(gap);
  return {
    severity: mayHavePlugin(subject) ? 'note' : 'warning',
    message: sentences(task, gapMessage(snapshot, gap)),
    fix: () => action && fixOf(action.label, config, config, ...action.intents),
  };
}
