import type { Intent } from '../../shared/contract/intents';
import { apply, type ApplyOptions } from './apply';
import { CHANGING, NEEDS_PLATFORM, TOOL, type Command } from './command';
import { checked, open, targetsOf } from './context';

interface LockOptions extends ApplyOptions {
  readonly platform: string[];
  readonly only?: string;
  readonly tool?: boolean;
}

export const lock: Command<LockOptions> = {
  usage: 'lock',
  help: 'lock.help.lock',
  flags: [NEEDS_PLATFORM, ['--only <a,b>', 'lock.flag.only'], TOOL, ...CHANGING],
  async run(options) {
    const names = options.only?.split(',').flatMap((name) => name.trim() || []);
    const { board } = await open(options, names);
    const only = names && [...(await targetsOf(board, names, options.tool))];
    const columns = await checked(board, 'platform', options.platform);
    const draft = columns.map((column): Intent => ({ kind: 'lock', column, only }));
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
