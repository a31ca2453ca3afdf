import { columnLabel } from '../catalog/labels';
import { tellsPeopleApart } from '../catalog/parts';
import { LIMIT_KINDS, limitUnder, misshapenLimitAt, type Limit, type LimitKind } from '../config/limit-kinds';
import { ALL_COLUMNS } from '../config/paths';
import { followedBy } from '../config/people';
import { isAbsoluteFolder } from '../contract/folders';
import type { IntentOf } from '../contract/intents';
import { allPlatformsBut } from '../contract/where';
import { say, type Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { limitsOn } from '../resolve/limits';
import { commandNamedIn } from '../resolve/named-commands';
import { goalOf, type Planned } from './goal';
import { writeLimit } from './limit-edits';
import { withOwnLock } from './lock-edits';
import { managedAmong, refuse, refuseMisshapen, type Refused } from './refusal';

/** Plans the limits that change no tick: a column's folders and its guests' chat commands. */

/** Why a column's limit of one kind cannot be written. */
export function obstacleToLimit(config: ResolvedConfig, kind: LimitKind, column: string): Refused | undefined {
  const misshapen = misshapenLimitAt(config.data, column);
  if (misshapen) return refuseMisshapen(misshapen);
  return managedAmong(config, LIMIT_KINDS[kind].reader.entriesOf(column));
}

/** Names the column whose limit it is. */
export const holderOf = (config: ResolvedConfig, { column }: Limit): Message =>
  column === ALL_COLUMNS ? allPlatformsBut([]) : columnLabel(config.column(column));

const planned = (before: ResolvedConfig, config: ResolvedConfig): Planned => ({
  kind: 'planned',
  config,
  goal: goalOf(before),
});

const distinct = (names: readonly string[]): string[] => [...new Set(names)];

export function planFolders(config: ResolvedConfig, { column, folders }: IntentOf<'folders'>): Planned {
  const relative = [...(folders?.read ?? []), ...(folders?.write ?? [])].find((folder) => !isAbsoluteFolder(folder));
  if (relative !== undefined) return refuse('bad-folder', say('folders.relative', { folder: relative }));
  const obstacle = obstacleToLimit(config, 'folders', column);
  if (obstacle) return obstacle;

  // A list of people would otherwise stay within the folders of everyone else.
  const followed = followedBy(config.data, column);
  const start = followed && limitUnder(config.data, 'folders', followed) ? withOwnLock(config, column) : config;
  const lists = folders && { read: distinct(folders.read), write: distinct(folders.write) };
  const after = writeLimit(start, 'folders', column, lists);
  const [above] = after === config && !folders ? limitsOn(config, config.on(column), 'folders') : [];
  if (above) return refuse('limited-above', say('folders.above', { column: holderOf(config, above) }));
  return planned(config, after);
}

const COMMAND_NAME = /^[\w-]+$/u;

export function planCommands(config: ResolvedConfig, { column, names }: IntentOf<'commands'>): Planned {
  const { platform } = config.column(column);
  if (names.length > 0 && !tellsPeopleApart(platform))
    return refuse('no-commands', say('commands.no-chat', { column: columnLabel(config.column(column)) }));
  const written = limitUnder(config.data, 'commands', column)?.lists.commands ?? [];
  const commands: string[] = [];
  for (const typed of names) {
    const { name, verdict, meant } = commandNamedIn(config.data, typed);
    if (verdict === 'beyond-lock') return refuse('bad-command', say('commands.beyond-lock', { name }));
    // An unknown name may be a skill, or a command of a plugin or a later Hermes, so only a likely slip is refused.
    const isSlip = verdict === 'unknown' && (meant !== undefined || !COMMAND_NAME.test(name));
    if (isSlip && !written.includes(name))
      return refuse('bad-command', say('commands.unknown', { name, meant: meant ?? 'none' }));
    if (verdict !== 'every-guest') commands.push(name);
  }
  const followed = followedBy(config.data, column);
  const othersHave = followed && limitUnder(config.data, 'commands', followed)?.lists.commands;
  const isBeyondOthers =
    followed !== undefined && config.parts.includes(followed) && commands.some((name) => !othersHave?.includes(name));
  const start = isBeyondOthers ? withOwnLock(config, column) : config;
  return (
    obstacleToLimit(config, 'commands', column) ??
    planned(config, writeLimit(start, 'commands', column, { commands: distinct(commands) }))
  );
}
