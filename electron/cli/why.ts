import type { Target } from '../../shared/contract/intents';
import type { Explanation, Reason } from '../../shared/contract/views';
import { NEEDS_PLATFORM, TOOL, type Command } from './command';
import { commandFor } from './command-for';
import { checked, open, sure, targetsOf, type Invocation } from './context';
import { EXIT, print, printJson, Stop, text, worded, type Line, type Span } from './output';
import { STATES, wordsFor } from './states';

interface Answer extends Explanation {
  readonly target: Target;
  readonly surface: string;
}

export const MARKS: Readonly<Record<Reason['status'], Span>> = {
  pass: { text: '✓', style: 'green' },
  fail: { text: '✗', style: 'red' },
  unknown: { text: '?', style: 'yellow' },
  info: { text: '·', style: 'dim' },
};

function linesOf(answer: Answer): Line[] {
  const { target, surface, state, description, reasons, notes, howToChange } = answer;
  const command = commandFor(answer.action);
  return [
    [
      { text: `${text('cli.why.title', { name: target.name, surface })} `, style: 'bold' },
      { text: wordsFor(state), style: STATES[state].style },
    ],
    ...(description ? [worded(description)] : []),
    '',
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
    ...(command === undefined ? [] : [`  ${command}`]),
  ];
}

const jsonOf = (answer: Answer): object => ({
  name: answer.target.name,
  kind: answer.target.kind,
  platform: answer.surface,
  state: STATES[answer.state].id,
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

export const why: Command<Invocation & { readonly platform: string[]; readonly tool?: boolean }> = {
  usage: 'why <name>',
  help: 'cli.help.why',
  flags: [NEEDS_PLATFORM, TOOL],
  async run(options, names) {
    const { board } = await open(options, names);
    const [named] = (await targetsOf(board, names, options.tool)) as [Target];
    const { cells, ifNone } = await sure(board.cellsOf({ target: named }));
    const answers: Answer[] = [];
    for (const surface of await checked(board, 'platform', options.platform)) {
      for (const target of cells) {
        const explanation = await board.explain({ draft: [], whatIf: [], target, surface });
        if (explanation) answers.push({ ...explanation, target, surface });
      }
    }
    if (answers.length === 0) throw new Stop(EXIT.usage, ifNone);
    if (options.json) printJson({ answers: answers.map(jsonOf) });
    else print(answers.flatMap((answer, at) => [...(at > 0 ? [''] : []), ...linesOf(answer)]));
    return EXIT.done;
  },
};
