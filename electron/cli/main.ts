import { Command as Parser, CommanderError, Option } from 'commander';
import { version } from '../../package.json';
import { unknownName } from '../../shared/contract/names';
import { say } from '../../shared/messages';
import type { Command } from './command';
import { COMMAND_NAMES, commandsFor } from './commands';
import { unknown, type Package } from './context';
import { EXIT, loadLanguage, printJson, Stop, text, warn, worded } from './output';

const PLACE_FLAGS = ['home', 'profile', 'config', 'catalog'] as const;

const toolboard: Command = {
  usage: 'toolboard',
  help: 'cli.help.toolboard',
  flags: [
    ['--home <dir>', 'cli.flag.home'],
    ['--profile <name>', 'cli.flag.profile'],
    ['--config <file>', 'cli.flag.config'],
    ['--catalog <version|file>', 'cli.flag.catalog'],
    ['--json', 'cli.flag.json'],
    ['--no-ask', 'hermes.cli.flag'],
  ],
  async run(options, [word]) {
    if (word !== undefined) throw unknown(unknownName('command', word, COMMAND_NAMES));
    if (options.json) throw new Stop(EXIT.usage, say('cli.json-alone'));
    const flags = PLACE_FLAGS.flatMap((flag) => (options[flag] === undefined ? [] : `--${flag}=${options[flag]}`));
    const { openWindow } = await import('../launch/open-window');
    const ending = await openWindow(options.packageRoot, options.ask === false ? [...flags, '--no-ask'] : flags);
    if (typeof ending === 'number') return ending;
    throw new Stop(EXIT.usage, ending);
  },
};

function define(parser: Parser, command: Command, context: Package, finish: (exitCode: number | void) => void): void {
  parser.description(text(command.help));
  for (const [syntax, help, refine = (option: Option) => option] of command.flags ?? []) {
    const option = refine(new Option(syntax, text(help)));
    let times = 0;
    // Commander silently keeps the last value of a flag that is given twice. That is an error here, unless the flag
    // collects a list.
    parser.addOption(option).on(`option:${option.name()}`, () => {
      if (++times > 1 && option.required && !Array.isArray(parser.getOptionValue(option.attributeName())))
        parser.error(`'${syntax}'`, { code: 'repeated' });
    });
  }
  for (const each of command.commands ?? []) define(parser.command(each.usage), each, context, finish);
  if (command.commands) parser.helpCommand('help [command]', text('cli.flag.help'));
  const { run: action } = command;
  if (action) parser.action(async () => finish(await action({ ...parser.optsWithGlobals(), ...context }, parser.args)));
}

/**
 * Commander's errors are only in English, so each is worded again from its code, the name that it quotes and its
 * suggestion.
 */
function complain({ code, message }: CommanderError): void {
  const [, name = '', meant] = /'(.*)'.*?(?:\(Did you mean (?:one of )?(.*)\?\))?$/su.exec(message) ?? [];
  const fault = code.replace('commander.', '');
  warn(text('cli.usage', { fault, name }), ...(meant ? [text('cli.usage.guess', { meant })] : []));
}

export async function run(argv: string[], context: Package): Promise<number> {
  // A reader such as `head` may leave before the output ends.
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') throw error;
  });
  await loadLanguage();
  const commands = await commandsFor(argv);
  const styleTitle = (title: string): string => worded(say('cli.help.title', { title: title.replaceAll(/\W/gu, '') }));
  const program = new Parser(toolboard.usage)
    .version(version, undefined, text('cli.flag.version'))
    .helpOption(undefined, text('cli.flag.help'))
    .configureHelp({ showGlobalOptions: true, styleTitle })
    .configureOutput({ outputError() {} })
    .exitOverride();
  let exitCode: number = EXIT.done;
  define(program, { ...toolboard, commands }, context, (code) => (exitCode = code ?? EXIT.done));
  try {
    await program.allowExcessArguments().parseAsync(argv, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) {
      if (error.exitCode !== 0 && error.code !== 'commander.help') complain(error);
      return error.exitCode === 0 ? EXIT.done : EXIT.usage;
    }
    if (!(error instanceof Stop)) throw error;
    warn(...error.lines);
    if (program.opts().json) printJson({ error: { message: error.message, ...error.details } });
    return error.exitCode;
  }
}
