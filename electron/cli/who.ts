import { CHAT_TYPES, LOGIN_COLUMNS, type ChatType, type WhoAnswer } from '../../shared/contract/access';
import { say } from '../../shared/messages';
import type { Command } from './command';
import { checked, open, type Invocation } from './context';
import { EXIT, print, printJson, Stop, text, worded, type Line } from './output';
import { powerWords, stepJson, stepLine } from './reasons';

interface Options extends Invocation {
  readonly platform: string;
  readonly user: string;
  readonly chat: string;
  readonly chatType?: string;
  readonly thread?: string;
  readonly guild?: string;
}

function linesOf({ admitted, profile, offered, unknown, powers, steps, howToChange }: WhoAnswer): Line[] {
  const verdict = admitted === null ? 'unknown' : admitted ? 'yes' : 'no';
  const tools = [...offered, ...unknown.map((name) => `${name} (?)`)];
  return [
    [{ text: text('cli.who.title', { verdict, profile: profile ?? '' }), style: 'bold' }],
    '',
    ...steps.map(stepLine),
    ...(tools.length > 0 ? ['', text('cli.who.tools', { tools: tools.join(', ') })] : []),
    ...(powers.length > 0 ? ['', text('cli.who.can', { powers: powers.map(powerWords).join(', ') })] : []),
    ...(howToChange ? ['', worded(howToChange)] : []),
  ];
}

function typeNamed(name: string | undefined): ChatType | undefined {
  const type = CHAT_TYPES.find((each) => each === name);
  if (name === undefined || type) return type;
  throw new Stop(EXIT.usage, say('cli.who.bad-type', { name, types: CHAT_TYPES }));
}

export const who: Command<Options> = {
  usage: 'who',
  help: 'cli.help.who',
  flags: [
    ['--platform <key>', 'cli.flag.who.platform', (option) => option.makeOptionMandatory()],
    ['--user <id>', 'cli.flag.who.user', (option) => option.makeOptionMandatory()],
    ['--chat <id>', 'cli.flag.who.chat', (option) => option.makeOptionMandatory()],
    ['--chat-type <type>', 'cli.flag.who.chat-type'],
    ['--thread <id>', 'cli.flag.who.thread'],
    ['--guild <id>', 'cli.flag.who.guild'],
  ],
  async run(options) {
    const { platform, user, chat, thread, guild } = options;
    const chatType = typeNamed(options.chatType);
    const { board } = await open(options);
    if (!LOGIN_COLUMNS.includes(platform)) await checked(board, 'platform', [platform]);
    const answer = await board.who({ platform, user, chat, chatType, thread, guild });
    const { steps, howToChange, ...facts } = answer;
    const reasons = steps.map(stepJson);
    if (options.json) printJson({ ...facts, reasons, howToChange: howToChange && worded(howToChange) });
    else print(linesOf(answer));
  },
};
