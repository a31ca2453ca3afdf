import { guestCommandNamed, type NamedCommand } from '../catalog/chat-commands';
import type { Mapping } from '../config/data';
import { quickCommandsIn, type QuickCommand } from '../config/quick-commands';

export interface CommandInConfig extends NamedCommand {
  /** The command that runs in the end, which differs from `name` for a quick command of type `alias`. */
  readonly runs: string;
}

function commandAmong(quickCommands: readonly QuickCommand[], typed: string): CommandInConfig {
  const named = guestCommandNamed(typed);
  const { name } = named;
  // A quick command cannot take the name of a built-in one.
  const quick = named.verdict === 'unknown' && quickCommands.find((each) => each.name.toLowerCase() === name);
  if (!quick) return { ...named, runs: name };
  if (quick.target === undefined) return { name, verdict: 'beyond-lock', runs: name };
  const [firstWord = ''] = quick.target.trim().split(/\s/u);
  const others = quickCommands.filter((each) => each !== quick);
  const { verdict, runs } = commandAmong(others, firstWord);
  return { name, verdict: verdict === 'beyond-lock' || verdict === 'every-guest' ? verdict : 'nameable', runs };
}

/** What a name in `allowed_commands` comes to in a config, whose own quick commands count too. */
export const commandNamedIn = (data: Mapping, typed: string): CommandInConfig =>
  commandAmong(quickCommandsIn(data), typed);
