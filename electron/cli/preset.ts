import type { Intent } from '../../shared/contract/intents';
import { apply, type ApplyOptions } from './apply';
import { CHANGING, NEEDS_PLATFORM, type Command } from './command';
import { checked, open } from './context';

export const preset: Command<ApplyOptions & { readonly platform: string[] }> = {
  usage: 'preset <name>',
  help: 'cli.help.preset',
  flags: [NEEDS_PLATFORM, ...CHANGING],
  async run(options, names) {
    const { board } = await open(options);
    const [name] = await checked(board, 'toolset', names);
    const draft = (await checked(board, 'platform', options.platform)).map((column): Intent =>
      name === undefined ? { kind: 'reset', column } : { kind: 'preset', column, preset: name },
    );
    return apply(board, draft, options);
  },
};

export const reset = { ...preset, usage: 'reset', help: 'cli.help.reset' } as const;
