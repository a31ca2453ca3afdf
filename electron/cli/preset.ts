import type { Intent } from '../../shared/contract/intents';
import type { ApplyOptions } from './apply';
import { change } from './change';
import { CHANGING_PROFILES, NEEDS_PLATFORM, type Command } from './command';
import { checked } from './context';

export const preset: Command<ApplyOptions & { readonly platform: string[] }> = {
  usage: 'preset <name>',
  help: 'cli.help.preset',
  flags: [NEEDS_PLATFORM, ...CHANGING_PROFILES],
  run: (options, names) =>
    change(options, [], async (board) => {
      const [name] = await checked(board, 'toolset', names);
      return (await checked(board, 'platform', options.platform)).map((column): Intent =>
        name === undefined ? { kind: 'reset', column } : { kind: 'preset', column, preset: name },
      );
    }),
};

export const reset = { ...preset, usage: 'reset', help: 'cli.help.reset' } as const;
