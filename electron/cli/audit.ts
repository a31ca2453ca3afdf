import { POWERS, type AccessEntry, type Power } from '../../shared/contract/access';
import { alikeTogether, type AlikeWays } from '../../shared/contract/alike';
import { say, sentences } from '../../shared/messages';
import { PLATFORM, type Command } from './command';
import { boardFor, catchUp, checked, type Board, type Invocation } from './context';
import { EXIT, print, printJson, Stop, table, text, worded, type Line, type Span } from './output';
import { powerWords, stepJson, stepLine } from './reasons';

interface Options extends Invocation {
  readonly forbid?: string;
  readonly platform?: string[];
  readonly settingsOnly?: boolean;
}

const STYLES = { danger: 'red', warning: 'yellow' } as const;
const MOST_EXPLAINED = 8;

/** The powers of a way in, as one list. A column for each power would not fit a terminal. */
function canDo({ powers, conditional }: AccessEntry): string {
  const words = powers.map(({ power, label }) => `${powerWords(power)}${label.id === 'cell.unknown' ? ' (?)' : ''}`);
  const held = conditional.map(
    ({ power, how }) => `${powerWords(power)} (${how ? text('cli.audit.only', { how }) : text('cli.audit.asks')})`,
  );
  return [...words, ...held].join(', ') || text('cli.audit.nothing');
}

function rowOf({ titles, entry }: AlikeWays): Span[] {
  const { profile, via, whoLabel, alarm, powers } = entry;
  const style = alarm && STYLES[alarm];
  return [
    text('text', { text: titles }),
    profile === via ? profile : text('cli.audit.served', { profile, via }),
    { text: worded(whoLabel), style },
    { text: canDo(entry), style: powers.length > 0 ? style : 'dim' },
  ];
}

function tableOf(entries: readonly AccessEntry[]): Line[] {
  const head = ['access.way', 'cli.audit.profile', 'access.who', 'cli.audit.can'] as const;
  return table([head.map((id) => ({ text: text(id), style: 'dim' })), ...alikeTogether(entries).map(rowOf)]);
}

/** Who gets in, and the paths to the worst of some powers. */
function detailsOf(
  { title, profile, admission = [], unknown, paths = [] }: AccessEntry,
  powers: readonly Power[],
): Line[] {
  const worst = paths.find(({ power }) => powers.includes(power));
  const heading = worst ? say('pane.title', { power: say(`power.${worst.power}`), title }) : title;
  return [
    '',
    [{ text: `${worded(heading)} (${profile})`, style: 'bold' }],
    ...[...admission, ...(worst?.steps ?? [])].map(stepLine),
    ...(worst?.also ?? []).map((message) => stepLine({ status: 'info', message })),
    ...(!worst && unknown.length > 0
      ? [stepLine({ status: 'unknown', message: say('pane.unsure', { toolsets: unknown }) })]
      : []),
  ];
}

const explained = (entries: readonly AccessEntry[], powers: readonly Power[] = POWERS): Line[] => [
  ...entries.slice(0, MOST_EXPLAINED).flatMap((entry) => detailsOf(entry, powers)),
  ...(entries.length > MOST_EXPLAINED ? ['', text('cli.audit.rest')] : []),
];

const jsonOf = ({
  profile,
  column,
  who,
  powers,
  kind,
  via,
  title,
  unknown,
  asks,
  notes,
  admission = [],
  paths = [],
}: AccessEntry) => ({
  profile,
  column,
  who,
  powers: powers.map(({ power }) => power),
  kind,
  via,
  title: worded(title),
  unknown,
  asks,
  notes: notes.map(worded),
  reasons: admission.map(stepJson),
  paths: paths.map(({ steps, also, ...path }) => ({ ...path, steps: steps.map(stepJson), also: also.map(worded) })),
});

async function auditAll(board: Board, { json }: Options): Promise<number> {
  const { entries, headline, rest, tone } = await board.audit({ draft: [], withPaths: true });
  const alarming = Object.keys(STYLES).flatMap((each) => entries.filter(({ alarm }) => alarm === each));
  if (json) printJson({ headline: worded(sentences(headline, rest)), entries: entries.map(jsonOf) });
  else
    print([
      [{ text: worded(headline), style: 'bold' }, rest ? ` ${worded(rest)}` : ''],
      '',
      ...tableOf(entries),
      ...[...new Set(entries.flatMap(({ notes }) => notes.map(worded)))].flatMap((note) => ['', note]),
      ...explained(alarming),
    ]);
  return tone === 'danger' ? EXIT.findings : EXIT.done;
}

function powerNamed(name: string): Power {
  const power = POWERS.find((each) => each === name.trim());
  if (!power) throw new Stop(EXIT.usage, say('cli.audit.bad-power', { name, names: POWERS }));
  return power;
}

async function auditForbidden(board: Board, powers: Power[], options: Options): Promise<number> {
  const platforms = [...new Set(await checked(board, 'platform', options.platform ?? []))];
  const { entries, judged, failing } = await board.forbidden({
    powers,
    platforms,
    settingsOnly: options.settingsOnly ?? false,
  });
  if (judged === 0) throw new Stop(EXIT.usage, say('cli.audit.nothing-to-judge'));
  if (options.json) printJson({ entries: entries.map(jsonOf), forbidden: failing.map(jsonOf) });
  else if (failing.length === 0) print([text('cli.audit.passed', { count: judged })]);
  else
    print([
      [{ text: text('cli.audit.failed', { count: failing.length, total: judged }), style: 'bold' }],
      '',
      ...tableOf(failing),
      ...explained(failing, powers),
    ]);
  return failing.length > 0 ? EXIT.findings : EXIT.done;
}

export const audit: Command<Options> = {
  usage: 'audit',
  help: 'cli.help.audit',
  flags: [
    ['--forbid <a,b>', 'cli.audit.flag.forbid'],
    [PLATFORM[0], 'cli.audit.flag.platform', PLATFORM[2]],
    ['--settings-only', 'cli.audit.flag.settings-only'],
  ],
  async run(options) {
    const forbidden = options.forbid?.split(',').map(powerNamed);
    if (!forbidden && (options.platform || options.settingsOnly))
      throw new Stop(EXIT.usage, say('cli.audit.needs-forbid'));
    // This does not use `open`, which stops at a broken config. The audit shows such a profile as a row.
    const board = await boardFor(options, []);
    await catchUp(board);
    return forbidden ? auditForbidden(board, forbidden, options) : auditAll(board, options);
  },
};
