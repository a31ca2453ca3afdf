import { withSurfaceKeys } from '../../shared/contract/surface-keys';
import { apply, type ApplyOptions } from './apply';
import { DRY_RUN, type Command } from './command';
import { open, sure } from './context';
import { print, printJson, text, worded } from './output';

const change = (action: 'install' | 'remove'): Command<ApplyOptions> => ({
  usage: action,
  help: `cli.help.${action}`,
  flags: [DRY_RUN],
  run: async (options) => apply((await open(options)).board, [{ kind: 'plugin', action }], options),
});

const status: Command = {
  usage: 'status',
  help: 'cli.help.status',
  async run(options) {
    const { board, view } = await open(options);
    const { state, folder, warnings, lacksPanel = false } = view.plugin;
    const { unenforced, ...facts } = await sure(board.pluginStatus({}));
    if (options.json)
      printJson({ status: state, ...facts, lacksPanel, folder, unenforced: withSurfaceKeys(unenforced) });
    else
      print([
        [{ text: `Plugin: ${state}`, style: 'bold' }],
        text(`cli.plugin.${state}`),
        ...(lacksPanel ? [text('cli.plugin.lacksPanel')] : []),
        ...warnings.map(worded),
        folder,
        ...facts.profilesWithoutPlugin.flatMap((profile) => [
          '',
          text('profiles.noPlugin', { profiles: [profile], count: 1 }),
          text('profiles.noPlugin.command', { profile }),
        ]),
      ]);
  },
};

export const plugin: Command = {
  usage: 'plugin',
  help: 'cli.help.plugin',
  commands: [change('install'), change('remove'), status],
};
