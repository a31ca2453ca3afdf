import type { Intent } from '../../shared/contract/intents';
import { say } from '../../shared/messages';
import type { ApplyOptions } from './apply';
import { change } from './change';
import { CHANGING_PROFILES, PLATFORM, TOOL, type Command } from './command';
import { checked, targetsOf } from './context';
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
    ...CHANGING_PROFILES,
    ['--unblock', 'cli.flag.unblock'],
    ['--unblock-by-plugin', 'cli.flag.unblock-by-plugin'],
  ],
  async run(options, names) {
    const { platform, everywhere = false } = options;
    if ((platform !== undefined) === everywhere) throw new Stop(EXIT.usage, say('cli.say-where'));
    if (options.approval && everywhere) throw new Stop(EXIT.usage, say('approval.needs-platform'));
    if (options.installPlugin && options.plugin === false) throw new Stop(EXIT.usage, say('cli.one-plugin-flag'));
    const ifBlocked = options.unblockByPlugin ? 'unblock-by-plugin' : options.unblock ? 'unblock' : undefined;
    return change(options, names, async (board, ifPresent) => {
      const lookUp = (name: string) => targetsOf(board, [name], options.tool);
      const targets = [];
      for (const name of names) targets.push(...((await (on ? lookUp(name) : ifPresent(name, lookUp(name)))) ?? []));
      const columns = await checked(board, 'platform', platform);
      return targets.map((target): Intent => {
        if (everywhere) return { kind: 'everywhere', target, to: on ? 'on' : 'blocked' };
        if (options.approval) return { kind: 'approval', target, columns, ifBlocked };
        return { kind: 'switch', target, columns, on, ifBlocked };
      });
    });
  },
});

export const enable = switching('enable', true);
export const disable = switching('disable', false);

export const unblock: Command<SwitchOptions> = {
  usage: 'unblock <name...>',
  help: 'cli.help.unblock',
  flags: [TOOL, ...CHANGING_PROFILES],
  run: (options, names) =>
    change(options, names, async (board) => {
      const targets = await targetsOf(board, names, options.tool);
      return targets.map((target): Intent => ({ kind: 'everywhere', target, to: 'unblocked' }));
    }),
};
