import type { Intent } from '../../shared/contract/intents';
import { apply, type ApplyOptions } from './apply';
import { CHANGING, NEEDS_PLATFORM, TOOL, type Command } from './command';
import { checked, open, targetsOf } from './context';

interface LockOptions extends ApplyOptions {
  readonly platform: string[];
  readonly only?: string;
  readonly commands?: string;
  readonly tool?: boolean;
}

const namesIn = (list?: string) => list?.split(',').flatMap((name) => name.trim() || []);

export const lock: Command<LockOptions> = {
  usage: 'lock',
  help: 'lock.help.lock',
  flags: [NEEDS_PLATFORM, ['--only <a,b>', 'lock.flag.only'], TOOL, ['--commands <a,b>', 'commands.flag'], ...CHANGING],
  async run(options) {
    const names = namesIn(options.only);
    const commands = namesIn(options.commands);
    const { board } = await open(options, names);
    const only = names && [...(await targetsOf(board, names, options.tool))];
    const columns = await checked(board, 'platform', options.platform);
    const draft = columns.flatMap((column): Intent[] => [
      { kind: 'lock', column, only },
      ...(commands ? [{ kind: 'commands', column, names: commands } as const] : []),
    ]);
    return apply(board, draft, options);
  },
};

export const unlock: Command<LockOptions> = {
  usage: 'unlock',
  help: 'lock.help.unlock',
  flags: [NEEDS_PLATFORM, ...CHANGING],
  async run(options) {
    const { board } = await open(options);
    const columns = await checked(board, 'platform', options.platform);
    const draft = columns.map((column): Intent => ({ kind: 'unlock', column }));
    return apply(board, draft, options);
  },
};
