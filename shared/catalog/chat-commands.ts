import table from '../../hermes-plugin/runtime/guests.json';
import { closestName } from './closest';

const { everyGuest, startWorkBeyondLock, ...nameable } = table.commands;

/** The worst that a command can do, as the plugin's table sorts them. */
export type CommandGroup = keyof typeof nameable;

/** The chat commands that `allowed_commands` can give to guests. */
export const NAMEABLE_COMMANDS: readonly { readonly name: string; readonly group: CommandGroup }[] = Object.entries(
  nameable,
).flatMap(([group, names]) => names.map((name) => ({ name, group: group as CommandGroup })));

const ALIASES = new Map(Object.entries(table.commandAliases));

export interface NamedCommand {
  /** As the plugin compares it: without the slash, in small letters, and no alias. */
  readonly name: string;
  readonly verdict: 'nameable' | 'every-guest' | 'beyond-lock' | 'unknown';
  /** For an unknown name, the command that it resembles. */
  readonly meant?: string;
}

/** What a name in `allowed_commands` comes to. */
export function guestCommandNamed(typed: string): NamedCommand {
  const word = typed.trim().replace(/^\//u, '').toLowerCase();
  const name = ALIASES.get(word) ?? word;
  if (everyGuest.includes(name)) return { name, verdict: 'every-guest' };
  if (startWorkBeyondLock.includes(name)) return { name, verdict: 'beyond-lock' };
  const known = NAMEABLE_COMMANDS.map((command) => command.name);
  return known.includes(name)
    ? { name, verdict: 'nameable' }
    : { name, verdict: 'unknown', meant: closestName(name, known) };
}
