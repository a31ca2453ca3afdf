import type { Intent } from '../../shared/contract/intents';
import { apply, type ApplyOptions } from './apply';
import { CHANGING, NEEDS_PLATFORM, type Command } from './command';
import { checked, open } from './context';

export const owners: Command<ApplyOptions & { readonly platform: string[] }> = {
  usage: 'owners <ids...>',
  help: 'cli.owners',
  flags: [NEEDS_PLATFORM, ...CHANGING],
  async run(options, ids) {
    const { board } = await open(options);
    const columns = await checked(board, 'platform', options.platform);
    const draft = columns.map((column): Intent => ({ kind: 'owners', column, ids }));
    // Naming owners changes no tool, so the plan would not ask for the plugin by itself.
    if (options.installPlugin) draft.push({ kind: 'plugin', action: 'install' });
    return apply(board, draft, options);
  },
};
