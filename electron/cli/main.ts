import { Command, CommanderError } from 'commander';
import { version } from '../../package.json';
import { defineCommands } from './commands';
import type { Package } from './context';
import { EXIT, printJson, Stop, warn } from './output';

/** Commander would keep the last value without a word. A flag that can be repeated collects a list. */
function refuseRepeats(command: Command): void {
  for (const option of command.options.filter(({ required }) => required)) {
    let times = 0;
    command.on(`option:${option.name()}`, () => {
      if (++times > 1 && !Array.isArray(command.getOptionValue(option.attributeName())))
        command.error(`error: option '${option.flags}' can be given only once`);
    });
  }
  command.commands.forEach(refuseRepeats);
}

export async function run(argv: string[], context: Package): Promise<number> {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  const program = new Command('toolboard')
    .description(
      'Shows which tools your Hermes agent gets on each platform, and why. With no command, opens the window.',
    )
    .version(version)
    .option('--home <dir>', 'that very Hermes home, whatever active_profile says')
    .option('--profile <name>', 'a profile of that home')
    .option('--config <file>', 'a lone config file')
    .option('--catalog <file>', 'a catalog to use in place of a shipped one')
    .option('--json', 'print JSON')
    .helpCommand(true)
    .configureHelp({ showGlobalOptions: true })
    // The only line break that is Commander's own comes before its guess.
    .configureOutput({ outputError: (text) => warn(...text.trimEnd().split(/\n(?=\(Did you mean )/u)) })
    .exitOverride();
  let exitCode: number = EXIT.done;
  defineCommands(program, context, (code) => (exitCode = code));
  refuseRepeats(program);
  try {
    await program.parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    if (!(error instanceof Stop)) throw error;
    warn(...error.lines);
    if (program.opts().json) printJson({ error: { message: error.message, ...error.details } });
    return error.exitCode;
  }
}
