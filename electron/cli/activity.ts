import type { Activity, CallView, QuestionView } from '../../shared/contract/activity';
import { say } from '../../shared/messages';
import { PLATFORM, type Command } from './command';
import { needsNoQuotes } from './command-for';
import { checked, open, sure, unknown, type Board, type Invocation } from './context';
import { daysIn } from './days';
import { EXIT, print, printJson, Stop, table, text, warn, worded, type Line } from './output';

interface ActivityOptions extends Invocation {
  readonly days?: string;
  readonly platform?: string[];
  readonly show?: string;
}

const callJson = ({ at, column, chat, person, name }: CallView) => ({
  at: new Date(at).toISOString(),
  column,
  chat,
  user: person.id,
  name,
});

const questionJson = (question: QuestionView) => ({ code: question.code, ...callJson(question) });

/** A caller's name with their id, since anyone can copy another person's display name. */
function whoOf({ person: { id, label } }: CallView): string {
  const name = worded(label);
  return id === '' || id === name ? name : `${name} (${id})`;
}

/** `2027-01-02 09:41`, in local time. */
const timeOf = (at: number): string =>
  new Date(at - new Date(at).getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');

function headingOf(question: QuestionView): Line {
  const asks = text('activity.question', { who: whoOf(question), name: question.name });
  return [{ text: asks, style: 'yellow' }, `  ${worded(question.where)}, ${timeOf(question.at)}`];
}

/** A command that is offered for copying must reach the same profile. */
function commandIn({ profile }: Invocation, command: string): string {
  return `toolboard ${command}${profile !== undefined && needsNoQuotes(profile) ? ` --profile ${profile}` : ''}`;
}

function answerLine({ code }: QuestionView, options: Invocation): Line {
  const [approve, decline] = [commandIn(options, `approve ${code}`), commandIn(options, `decline ${code}`)];
  return `  ${text('activity.cli.how-to-answer', { approve, decline })}`;
}

const questionLines = (question: QuestionView, options: Invocation): Line[] => [
  headingOf(question),
  `  ${text('activity.cli.how-to-show', { command: commandIn(options, `activity --show ${question.code}`) })}`,
  answerLine(question, options),
  '',
];

function entryLines({ entries, total }: Activity): Line[] {
  if (entries.length === 0) return [text(total === 0 ? 'activity.none' : 'activity.none-fits')];
  const head = (['when', 'who', 'where', 'what', 'outcome'] as const).map(
    (column) => ({ text: text(`activity.head.${column}`), style: 'dim' }) as const,
  );
  const rows = entries.map((each) => [
    timeOf(each.at),
    whoOf(each),
    worded(each.where),
    each.name,
    worded(each.result),
  ]);
  return table([head, ...rows]);
}

async function showArguments(board: Board, code: string, options: Invocation): Promise<void> {
  const found = await sure(board.questionArguments({ code }));
  if (found.kind === 'not-open') throw unknown(found.message);
  const { question } = found;
  if (options.json) printJson({ ...questionJson(question), arguments: JSON.parse(found.text) });
  else print([headingOf(question), ...found.text.split('\n'), answerLine(question, options)]);
}

export const activity: Command<ActivityOptions> = {
  usage: 'activity',
  help: 'activity.cli.help',
  flags: [['--days <n>', 'activity.cli.flag.days'], PLATFORM, ['--show <code>', 'activity.cli.flag.show']],
  async run(options) {
    const days = options.days === undefined ? undefined : daysIn(options.days);
    const { board } = await open(options);
    if (options.show !== undefined) return showArguments(board, options.show, options);

    const columns = await checked(board, 'platform', options.platform);
    const record = await sure(board.activity({ filter: { days, columns } }));
    if (record.kind === 'failed') throw new Stop(EXIT.usage, record.message, { code: 'unreadable' });
    const { questions, elsewhere } = await sure(board.openQuestions({ columns }));
    if (record.damaged > 0) warn(text('activity.damaged', { count: record.damaged }));
    for (const each of elsewhere) warn(worded(say('activity.elsewhere', each)));

    if (options.json) {
      const entries = record.entries.map((entry) => ({ ...callJson(entry), outcome: entry.outcome }));
      printJson({ entries, questions: questions.map(questionJson) });
    } else {
      print([...questions.flatMap((question) => questionLines(question, options)), ...entryLines(record)]);
    }
  },
};

const answering = (verb: 'approve' | 'decline'): Command => ({
  usage: `${verb} <code>`,
  help: `activity.cli.${verb}`,
  async run(options, [code = '']) {
    const { board } = await open(options);
    const allows = verb === 'approve';
    const result = await sure(board.answerQuestion({ code, allows }));
    if (result.kind === 'not-open') throw unknown(result.message);
    if (result.kind === 'failed') throw new Stop(EXIT.refused, result.message, { code: 'not-answered' });
    if (result.warning) warn(worded(result.warning));
    if (options.json) printJson({ ...questionJson(result.question), outcome: allows ? 'approved' : 'declined' });
    else print([worded(result.message)]);
  },
});

export const approve = answering('approve');
export const decline = answering('decline');
