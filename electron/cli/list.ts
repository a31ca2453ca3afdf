import { CommanderError, type Option } from 'commander';
import { ROLES } from '../../shared/contract/options';
import type { Session } from '../../shared/contract/reports';
import { say } from '../../shared/messages';
import { commaSeparated, PLATFORM, type Command } from './command';
import { adviceOf, checked, open, sure, type Invocation } from './context';
import { driftJson, wideningLines, wideningOf } from './drift';
import { matrixLines } from './matrix';
import { EXIT, print, printJson, Stop, warn, worded } from './output';
import { namingIn } from './naming';

interface ListOptions extends Invocation {
  readonly toolsets?: string;
  readonly role?: Session['role'];
  readonly platform?: string[];
}

const oneOfRoles = (option: Option): Option =>
  option.argParser((role) => {
    if (!ROLES.some((each) => each === role)) throw new CommanderError(EXIT.usage, 'role', `'${role}'`);
    return role;
  });

export const list: Command<ListOptions> = {
  usage: 'list',
  help: 'cli.help.list',
  flags: [PLATFORM, ['--toolsets <a,b>', 'cli.flag.toolsets'], ['--role <role>', 'cli.flag.role', oneOfRoles]],
  async run(options) {
    const { board, view } = await open(options);
    const named = await checked(board, 'platform', options.platform);
    const { role } = options;
    const toolsets = commaSeparated(options.toolsets);
    const session = toolsets || role ? { toolsets, role } : undefined;
    if (session && named.some((name) => name !== 'cli')) throw new Stop(EXIT.usage, say('cli.list.only-cli'));
    const column = session && (await sure(board.sessionColumn(session)));
    for (const message of column?.warnings ?? []) warn(worded(message));

    const chosen = { columns: session ? ['cli'] : named, session };
    const widened = await wideningOf(board, chosen.columns);
    const advice = (await adviceOf(board)).map(worded);
    if (options.json) {
      const { state, olderRules } = await sure(board.hermesStatus({}));
      printJson({
        config: view.place.configPath,
        hermesVersion: view.catalog.version,
        verified: view.catalog.verified,
        confirmation: state,
        olderRules,
        advice: advice.join(' ') || undefined,
        surfaces: await board.toolNames(chosen),
        drift: widened && driftJson(widened),
      });
    } else
      print([
        ...(await matrixLines(board, view, chosen, column)),
        ...(widened ? wideningLines(widened, await namingIn(board)) : []),
        ...(advice.length > 0 ? ['', ...advice] : []),
      ]);
  },
};
