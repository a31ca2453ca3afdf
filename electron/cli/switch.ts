import type { Intent } from '../../shared/contract/intents';
import { say } from '../../shared/messages';
import { apply, type ApplyOptions } from './apply';
import { CHANGING, PLATFORM, TOOL, type Command } from './command';
import { checked, open, targetsOf } from './context';
import { EXIT, Stop } from './output';

interface SwitchOptions extends ApplyOptions {
  readonly platform?: string[];
  readonly everywhere?: boolean;
  readonly tool?: boolean;
  readonly approval?: boolean;
  readonly unblock?: boolean;
  readonly unblockByPlugin?: boolean;
}

const switching = (verb: 'enable' | 'disable', on: boolean): Command<SwitchOptions> => ({
  usage: `${verb} <name...>`,
  help: `cli.help.${verb}`,
  flags: [
    PLATFORM,
    ['--everywhere', 'cli.flag.everywhere'],
    TOOL,
    ...(on ? [['--approval', 'approval.flag'] as const] : []),
    ...CHANGING,
    ['--unblock', 'cli.flag.unblock'],
    ['--unblock-by-plugin', 'cli.flag.unblock-by-plugin'],
  ],
  async run(options, names) {
    const { platform, everywhere = false } = options;
    if ((platform !== undefined) === everywhere) throw new Stop(EXIT.usage, say('cli.say-where'));
    if (options.approval && everywhere) throw new Stop(EXIT.usage, say('approval.needs-platform'));
    if (options.installPlugin && options.plugin === false) throw new Stop(EXIT.usage, say('cli.one-plugin-flag'));
    const { board } = await open(options, names);
    const targets = await targetsOf(board, names, options.tool);
    const columns = await checked(board, 'platform', platform);
    const ifBlocked = options.unblockByPlugin ? 'unblock-by-plugin' : options.unblock ? 'unblock' : undefined;
    const draft = targets.map((target): Intent => {
      if (everywhere) return { kind: 'everywhere', target, to: on ? 'on' : 'blocked' };
      if (options.approval) return { kind: 'approval', target, columns, ifBlocked };
      return { kind: 'switch', target, columns, on, ifBlocked };
    });
    return apply(board, draft, options);
  },
});

export const enable = switching('enable', true);
export const disable = switching('disable', false);

export const unblock: Command<SwitchOptions> = {
  usage: 'unblock <name...>',
  help: 'cli.help.unblock',
  flags: [TOOL, ...CHANGING],
  async run(options, names) {
    const { board } = await open(options, names);
    const targets = await targetsOf(board, names, options.tool);
    const draft = targets.map((target): Intent => ({ kind: 'everywhere', target, to: 'unblocked' }));
    return apply(board, draft, options);
  },
};
