import type { Intent } from '../../shared/contract/intents';
import type { ApplyOptions } from './apply';
import { change } from './change';
import { CHANGING_PROFILES, commaSeparated, NEEDS_PLATFORM, TOOL, type Command } from './command';
import { checked, targetsOf } from './context';

interface LockOptions extends ApplyOptions {
  readonly platform: string[];
  readonly only?: string;
  readonly commands?: string;
  readonly tool?: boolean;
}

export const lock: Command<LockOptions> = {
  usage: 'lock',
  help: 'lock.help.lock',
  flags: [
    NEEDS_PLATFORM,
    ['--only <a,b>', 'lock.flag.only'],
    TOOL,
    ['--commands <a,b>', 'commands.flag'],
    ...CHANGING_PROFILES,
  ],
  async run(options) {
    const names = commaSeparated(options.only);
    const commands = commaSeparated(options.commands);
    return change(options, names ?? [], async (board) => {
      const only = names && [...(await targetsOf(board, names, options.tool))];
      const columns = await checked(board, 'platform', options.platform);
      return columns.flatMap((column): Intent[] => [
        { kind: 'lock', column, only },
        ...(commands ? [{ kind: 'commands', column, names: commands } as const] : []),
      ]);
    });
  },
};

export const unlock: Command<LockOptions> = {
  usage: 'unlock',
  help: 'lock.help.unlock',
  flags: [NEEDS_PLATFORM, ...CHANGING_PROFILES],
  run: (options) =>
    change(options, [], async (board) => {
      const columns = await checked(board, 'platform', options.platform);
      return columns.map((column): Intent => ({ kind: 'unlock', column }));
    }),
};
