import type { RoutedChat } from '../../shared/contract/access';
import type { Target } from '../../shared/contract/intents';
import type { Explanation } from '../../shared/contract/views';
import { everywhereFor, routedFrom } from '../../shared/contract/where';
import { say } from '../../shared/messages';
import { PLATFORM, TOOL, type Command } from './command';
import { commandFor } from './command-for';
import { checked, open, sure, type Invocation } from './context';
import { EXIT, print, printJson, Stop, text, worded, type Line } from './output';
import { targetsMeantBy } from './plain-words';
import { MARKS } from './reasons';
import { STATES, wordsFor } from './states';

interface Answer extends Explanation {
  readonly target: Target;
  readonly column: string;
}

function titleOf(name: string, columns: readonly string[], platforms: readonly string[]): string {
  const where = everywhereFor(columns, platforms);
  return where
    ? text('cli.why.title-everywhere', { name, where })
    : text('cli.why.title', { name, column: columns.join(', ') });
}

/** Groups the answers that the same rules and lines decide, keeping their order. */
function alikeAmong(answers: readonly Answer[]): Answer[][] {
  const groups = new Map<string, Answer[]>();
  for (const answer of answers) {
    const deciding = answer.reasons.filter(({ status }) => status === 'fail' || status === 'unknown');
    const key = JSON.stringify([
      answer.target,
      answer.state,
      answer.needsApproval,
      deciding.map(({ message, line }) => [message.id, line]),
    ]);
    groups.set(key, [...(groups.get(key) ?? []), answer]);
  }
  return [...groups.values()];
}

/** The lines for a group of alike answers. The reasons of the first stand for all. */
function linesOf(alike: readonly Answer[], platforms: readonly string[]): Line[] {
  const [answer] = alike as [Answer];
  const columns = alike.map((each) => each.column);
  const { target, column, state, description, reasons, notes, howToChange } = answer;
  const commands = [answer.action, answer.otherAction].flatMap((action) => commandFor(action) ?? []);
  return [
    [
      { text: `${titleOf(target.name, columns, platforms)} `, style: 'bold' },
      {
        text: answer.needsApproval ? text('approval.state', { state: wordsFor(state) }) : wordsFor(state),
        style: STATES[state].style,
      },
    ],
    ...(description ? [worded(description)] : []),
    '',
    ...(alike.length > 1 ? [text('cli.why.example', { column })] : []),
    ...reasons.flatMap(({ status, message, detail, line }): Line[] => [
      [
        '  ',
        MARKS[status],
        ` ${worded(message)}`,
        { text: line === undefined ? '' : ` ${text('cli.why.line', { line })}`, style: 'dim' },
      ],
      ...(detail ? [[{ text: `    ${worded(detail)}`, style: 'dim' } as const]] : []),
    ]),
    '',
    ...notes.map(({ message }) => worded(message)),
    worded(howToChange),
    ...commands.map((command) => `  ${command}`),
  ];
}

const routedNote = ({ name, profile }: RoutedChat) =>
  ({ tone: 'quiet', message: say('access.routed.chat', { names: [name], count: 1, profile }) }) as const;

const jsonOf = (answer: Answer): object => ({
  name: answer.target.name,
  kind: answer.target.kind,
  platform: answer.column,
  state: STATES[answer.state].id,
  needsApproval: answer.needsApproval,
  reasons: answer.reasons.map(({ status, message, detail, line }) => ({
    code: message.id,
    status,
    message: worded(message),
    detail: detail && worded(detail),
    line,
  })),
  notes: answer.notes.map(({ message }) => worded(message)),
  howToChange: worded(answer.howToChange),
  command: commandFor(answer.action),
});

export const why: Command<Invocation & { readonly platform?: string[]; readonly tool?: boolean }> = {
  usage: 'why <name...>',
  help: 'cli.help.why',
  flags: [PLATFORM, TOOL],
  async run(options, names) {
    const { board, view } = await open(options, names);
    const named = await targetsMeantBy({ board, view }, names.join(' '), options.tool);
    const found = await Promise.all(named.map((target) => sure(board.cellsOf({ target }))));
    const platforms = await sure(board.platforms({}));
    const routed = await sure(board.routedChats({}));
    const answers: Answer[] = [];
    for (const column of options.platform ? await checked(board, 'platform', options.platform) : platforms) {
      for (const target of found.flatMap(({ cells }) => cells)) {
        const explanation = await board.explain({ draft: [], target, column });
        if (!explanation) continue;
        const notes = [...explanation.notes, ...routedFrom(routed, column).map(routedNote)];
        answers.push({ ...explanation, notes, target, column });
      }
    }
    if (answers.length === 0)
      throw new Stop(
        EXIT.usage,
        found.map(({ ifNone }) => ifNone),
      );
    const groups = options.platform ? answers.map((answer) => [answer]) : alikeAmong(answers);
    if (options.json) printJson({ answers: answers.map(jsonOf) });
    else print(groups.flatMap((alike, at) => [...(at > 0 ? [''] : []), ...linesOf(alike, platforms)]));
  },
};
