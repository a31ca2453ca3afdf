import type { Option } from 'commander';
import type { MessageId } from '../../shared/messages';
import type { Invocation } from './context';

type Flag = readonly [syntax: string, help: MessageId, refine?: (option: Option) => Option];

export interface Command<Options extends Invocation = Invocation> {
  /** Its name and arguments, as in `why <name>`. */
  readonly usage: string;
  readonly help: MessageId;
  readonly flags?: readonly Flag[];
  readonly commands?: readonly Command[];
  /** Gives the exit code if it is not `done`, or throws a `Stop`. */
  run?(options: Options, args: string[]): Promise<number | void>;
}

export const repeatable = (option: Option): Option =>
  option.argParser((key: string, earlier: readonly string[] | undefined) => [...(earlier ?? []), key]);

export const PLATFORM: Flag = ['--platform <key>', 'cli.flag.platform', repeatable];
export const NEEDS_PLATFORM: Flag = [PLATFORM[0], PLATFORM[1], (option) => repeatable(option).makeOptionMandatory()];
export const TOOL: Flag = ['--tool', 'cli.flag.tool'];
export const DRY_RUN: Flag = ['--dry-run', 'cli.flag.dry-run'];
/** The flags of a command that saves through `apply`. */
export const CHANGING: readonly Flag[] = [
  DRY_RUN,
  ['--install-plugin', 'cli.flag.install-plugin'],
  ['--no-plugin', 'cli.flag.no-plugin'],
];
/** The flags of a command that saves through `change`, and so can run in all profiles. */
export const CHANGING_PROFILES: readonly Flag[] = [...CHANGING, ['--all-profiles', 'profiles.cli.flag']];

/** The names in a flag's value such as `web, file`, or undefined if the flag is not given. */
export const commaSeparated = (value?: string): string[] | undefined =>
  value?.split(',').flatMap((name) => name.trim() || []);
