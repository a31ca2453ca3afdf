import { Option, type Command } from 'commander';
import { ROLES } from '../../shared/catalog/columns';
import type { ApplyOptions } from './apply';
import { unknownName, type Invocation, type Package } from './context';
import type { HistoryOptions } from './history';
import { list, type ListOptions } from './list';
import { EXIT, Stop } from './output';
import type { PresetOptions } from './preset';
import type { SwitchOptions } from './switch';
import type { WhyOptions } from './why';

const PLACE_FLAGS = ['home', 'profile', 'config', 'catalog'] as const;
const DRY_RUN = ['--dry-run', 'show the change and write nothing'] as const;
const INSTALL_PLUGIN = ['--install-plugin', 'install the plugin if the change needs it'] as const;
const NO_PLUGIN = ['--no-plugin', 'record the change even if nothing enforces it'] as const;
const TOOL = ['--tool', 'mean the tool where a toolset has the same name'] as const;

const platformOption = (): Option =>
  new Option('--platform <key>', 'a platform as Hermes spells it; can be repeated').argParser(
    (key: string, earlier: readonly string[] | undefined) => [...(earlier ?? []), key],
  );

/** Every command but `list` loads its code when it runs, so that `list` starts quickly. */
export function defineCommands(program: Command, context: Package, finish: (exitCode: number) => void): void {
  const does = <Options extends Invocation>(
    command: Command,
    action: (options: Options, args: string[]) => Promise<number>,
  ): void => {
    command.action(async () =>
      finish(await action({ ...command.optsWithGlobals<Options>(), ...context }, command.args)),
    );
  };
  const command = (usage: string, description: string, parent = program): Command =>
    parent.command(usage).description(description);

  does<ListOptions>(
    command('list', 'show the matrix, some platforms, or a session')
      .addOption(platformOption())
      .option('--toolsets <a,b>', 'a session started with hermes chat --toolsets')
      .addOption(new Option('--role <role>', 'the session’s role').choices(ROLES)),
    list,
  );
  does<WhyOptions>(
    command('why <name>', 'explain one toolset or tool on a platform')
      .addOption(platformOption().makeOptionMandatory())
      .option(...TOOL),
    async (options, [name = '']) => (await import('./why')).why(name, options),
  );
  for (const verb of ['enable', 'disable']) {
    does<SwitchOptions>(
      command(`${verb} <name...>`, `${verb} toolsets, tools, server:tool or every MCP server ("mcp-*")`)
        .addOption(platformOption())
        .option('--everywhere', 'on all platforms')
        .option(...TOOL)
        .option(...DRY_RUN)
        .option(...INSTALL_PLUGIN)
        .option(...NO_PLUGIN)
        .option('--unblock', 'lift a block everywhere for these platforms only'),
      async (options, names) => (await import('./switch')).switchTo(verb === 'enable', names, options),
    );
  }
  does<SwitchOptions>(
    command('unblock <name...>', 'lift a block everywhere, for the platforms that had the tools')
      .option(...TOOL)
      .option(...DRY_RUN)
      .option(...INSTALL_PLUGIN)
      .option(...NO_PLUGIN),
    async (options, names) => (await import('./switch')).unblockEverywhere(names, options),
  );
  for (const [usage, description] of [
    ['preset <name>', 'give a platform exactly one bundle, such as safe'],
    ['reset', 'give a platform Hermes’ default again'],
  ] as const) {
    does<PresetOptions>(
      command(usage, description)
        .addOption(platformOption().makeOptionMandatory())
        .option(...DRY_RUN)
        .option(...INSTALL_PLUGIN)
        .option(...NO_PLUGIN),
      async (options, [name]) => (await import('./preset')).setPlatforms(name, options),
    );
  }
  does(command('check', 'find what is wrong in the config'), async (options) =>
    (await import('./check')).check(options),
  );
  does(command('confirm', 'ask the installed Hermes, in a scratch home, whether it agrees'), async (options) =>
    (await import('./confirm')).confirm(options),
  );
  does<HistoryOptions>(
    command('history [id]', 'list the saves and what changed outside Toolboard, or show one save')
      .option('--keep', 'accept what something else changed')
      .option(...DRY_RUN),
    async (options, [id]) => (await import('./history')).history(id, options),
  );
  does<ApplyOptions>(
    command('restore <id>', 'bring back the tool settings from before a save')
      .option(...DRY_RUN)
      .option(...INSTALL_PLUGIN)
      .option(...NO_PLUGIN),
    async (options, [id = '']) => (await import('./history')).restore(id, options),
  );
  const plugin = command('plugin', 'manage the plugin that switches single tools');
  for (const [action, description] of [
    ['install', 'install or upgrade it, and enable it'],
    ['remove', 'show what comes back on, then remove it'],
  ] as const) {
    does<ApplyOptions>(command(action, description, plugin).option(...DRY_RUN), async (options) =>
      (await import('./plugin')).changePlugin(action, options),
    );
  }
  does(command('status', 'missing, disabled, outdated, active or loaded', plugin), async (options) =>
    (await import('./plugin')).pluginStatus(options),
  );

  does(program.allowExcessArguments(), async (options, [word]) => {
    if (word !== undefined)
      throw await unknownName(
        'command',
        word,
        program.commands.map((each) => each.name()),
      );
    if (options.json) throw new Stop(EXIT.usage, '--json needs a command, such as: toolboard list --json');
    const flags = PLACE_FLAGS.flatMap((flag) => (options[flag] === undefined ? [] : `--${flag}=${options[flag]}`));
    return (await import('../launch/open-window')).openWindow(context.packageRoot, flags);
  });
}
