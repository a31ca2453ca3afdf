import { nameLabels, labelOfKey } from '../catalog/labels';
import type { Intent, Target } from '../contract/intents';
import { say } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { doubtfulIn, mayPassLocks } from '../resolve/locks';
import { rowTools } from '../resolve/reach';
import { NONE, overlaps, type ToolSet } from '../resolve/tool-set';
import { NOTHING_UNASKED } from '../resolve/unasked';
import { deny } from './deny';
import type { Planned } from './goal';
import { refuse, type Refused } from './refusal';

/** Switching the toolsets of plugins that Hermes has not been asked about, and whose names Toolboard may not know. */

/**
 * Refuses to switch off a plugin whose toolset's name is unknown, since no denial is sure to reach it. A locked column
 * needs no denial, so locking is offered instead.
 */
export function refuseNameless(
  config: ResolvedConfig,
  target: Target,
  columns: readonly string[] = [],
): Refused | undefined {
  const { kind, name } = target;
  const standIn = kind === 'toolset' ? rowTools(config, name) & config.unasked.nameless : NONE;
  if (standIn === NONE) return undefined;
  const open = columns.filter((column) => config.on(column).locks.length === 0);
  if (columns.length > 0 && open.length === 0) return undefined;
  const { rows } = config.unasked;
  const own = rows.filter(({ plugin }) => plugin === rows.find((row) => row.name === name)?.plugin);
  const intents = [
    ...open.map((column): Intent => ({ kind: 'lock', column })),
    ...own.map((row): Intent => ({
      kind: 'switch',
      target: { kind, name: row.name },
      columns: [...columns],
      on: false,
    })),
  ];
  const instead = open.length > 0 ? { label: say('hermes.lock-instead'), intents } : undefined;
  return refuse(
    'ask-first',
    say('hermes.refusal.ask-first', { name, asked: String(own.some(({ hasFailed }) => hasFailed)) }),
    instead,
  );
}

/**
 * A lock with an unknown name in it may still let such a plugin's tools through. This denies them there, or refuses if
 * no denial is sure to reach them.
 */
export function shutOut(planned: Planned, { name }: Target, columns: readonly string[], tools: ToolSet): Planned {
  if (planned.kind === 'refused') return planned;
  let { config } = planned;
  for (const column of columns) {
    const { locks } = config.on(column);
    const passing = mayPassLocks(config, config.on(column)) & tools;
    if (overlaps(passing, config.unasked.nameless)) {
      const names = nameLabels(locks.flatMap((lock) => Object.values(doubtfulIn(config, lock)).flat()));
      return refuse('ask-first', say('lock.refusal.may-pass', { name, names, platform: labelOfKey(column) }));
    }
    if (passing !== NONE) config = deny(config, column, passing, () => false);
  }
  return { ...planned, config };
}

/**
 * The toolset of an unasked plugin counts as selected everywhere, because it may be. That is not enough when the user
 * switches it on, so the switch is planned by the rules alone, which puts its name in the list.
 */
export function onByRulesToo(
  config: ResolvedConfig,
  { name }: Target,
  plan: (config: ResolvedConfig) => Planned,
): Planned {
  const { tools, nameless } = config.unasked;
  const row = rowTools(config, name);
  if (!overlaps(row, tools) || overlaps(row, nameless)) return plan(config);
  const planned = plan(config.amended({ unasked: NOTHING_UNASKED }).configOf(config.state));
  if (planned.kind === 'refused') return planned;
  return { ...planned, config: config.configOf(planned.config.state), goal: { ...planned.goal, before: config } };
}
