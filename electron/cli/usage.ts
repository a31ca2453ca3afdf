import type { ColumnUsage } from '../../shared/contract/usage';
import { say, type Message } from '../../shared/messages';
import { PLATFORM, type Command } from './command';
import { needsNoQuotes } from './command-for';
import { checked, open, sure, type Invocation } from './context';
import { daysIn } from './days';
import { EXIT, print, printJson, Stop, table, text, warn, worded, type Line } from './output';

interface UsageOptions extends Invocation {
  readonly days?: string;
  readonly platform?: string[];
}

function savingOf({ unused, requests }: ColumnUsage) {
  const tokens = unused.reduce((sum, row) => sum + row.tokens, 0);
  return { toolsets: unused.map(({ name }) => name), tokensPerRequest: tokens, tokensOverPeriod: tokens * requests };
}

function callLines({ calls, refused }: ColumnUsage): Line[] {
  const counts = [calls, refused].map((each) => new Map(Object.entries(each)));
  const tools = new Set(counts.flatMap((each) => [...each.keys()]));
  const rows = [...tools].map((tool) => [tool, ...counts.map((each) => String(each.get(tool) ?? ''))]);
  const head = [text('usage.cli.tool'), text('usage.cli.calls'), text('usage.cli.refused')];
  return rows.length === 0 ? [] : table([head.map((word) => ({ text: word, style: 'dim' })), ...rows]);
}

function unusedLines(key: string, column: ColumnUsage): Line[] {
  const { toolsets: names, tokensPerRequest: tokens, tokensOverPeriod: total } = savingOf(column);
  if (names.length === 0) return [worded(column.obstacle ?? say('usage.unused.none'))];
  const isPlain = [key, ...names].every(needsNoQuotes);
  return [
    text('usage.cli.unused', { names }),
    text('usage.unused.saves', { tokens, total, requests: column.requests }),
    ...(isPlain ? [`  toolboard disable ${names.join(' ')} --platform ${key}`] : []),
  ];
}

const columnLines = (key: string, platform: Message, column: ColumnUsage): Line[] => [
  '',
  [
    {
      text: text('usage.cli.column', { platform, conversations: column.conversations, requests: column.requests }),
      style: 'bold',
    },
  ],
  ...callLines(column),
  ...unusedLines(key, column),
];

export const usage: Command<UsageOptions> = {
  usage: 'usage',
  help: 'usage.cli.help',
  flags: [['--days <n>', 'usage.cli.flag.days'], PLATFORM],
  async run(options) {
    const days = daysIn(options.days ?? '30');
    const { board, view } = await open(options);
    const named = await checked(board, 'platform', options.platform);
    const answer = await sure(board.usage({ days, parts: named }));
    if (answer.kind === 'failed') throw new Stop(EXIT.usage, answer.message, { code: 'no-usage' });
    for (const note of answer.notes) warn(worded(note));

    const columns = Object.entries(answer.columns).filter(([key]) => named.length === 0 || named.includes(key));
    if (options.json) {
      const counts = columns.map(([key, column]) => {
        const { conversations: sessions, requests, calls, refused } = column;
        return [key, { sessions, requests, calls, refused, unused: savingOf(column) }] as const;
      });
      printJson({ days, surfaces: Object.fromEntries(counts) });
    } else {
      const labelOf = (key: string) =>
        [...view.platforms, ...view.parts].find((each) => each.key === key)?.label ?? say('text', { text: key });
      const lines = columns.flatMap(([key, column]) => columnLines(key, labelOf(key), column));
      print([text('usage.title', { days }), ...(lines.length > 0 ? lines : [text('usage.none')])]);
    }
  },
};
