import { POWERS, type AccessEntry } from '../../shared/contract/access';
import { alikeTogether, type AlikeWays } from '../../shared/contract/alike';
import { say } from '../../shared/messages';
import type { Command } from './command';
import { boardFor, catchUp } from './context';
import { EXIT, print, printJson, table, text, worded, type Line, type Span } from './output';
import { stepJson, stepLine } from './who';

const STYLES = { danger: 'red', warning: 'yellow' } as const;
const MOST_EXPLAINED = 8;

function rowOf({ titles, entry: { profile, whoLabel, alarm, powers } }: AlikeWays): Span[] {
  const style = alarm && STYLES[alarm];
  const cells = POWERS.map((wanted): Span => {
    const label = powers.find(({ power }) => power === wanted)?.label;
    return label ? { text: worded(label), style } : { text: '-', style: 'dim' };
  });
  return [text('text', { text: titles }), profile, { text: worded(whoLabel), style }, ...cells];
}

/** Who gets in, and the paths to the worst power. */
function detailsOf({ title, profile, admission = [], unknown, paths: [worst] = [] }: AccessEntry): Line[] {
  return [
    '',
    [{ text: `${worded(title)} (${profile})`, style: 'bold' }],
    ...[...admission, ...(worst?.steps ?? [])].map(stepLine),
    ...(worst?.also ?? []).map((message) => stepLine({ status: 'info', message })),
    ...(!worst && unknown.length > 0
      ? [stepLine({ status: 'unknown', message: say('headline.unsure', { title, toolsets: unknown }) })]
      : []),
  ];
}

const jsonOf = ({
  profile,
  column,
  who,
  powers,
  kind,
  via,
  title,
  unknown,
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
  reasons: admission.map(stepJson),
  paths: paths.map(({ steps, also, ...path }) => ({ ...path, steps: steps.map(stepJson), also: also.map(worded) })),
});

export const audit: Command = {
  usage: 'audit',
  help: 'cli.help.audit',
  async run(options) {
    // A broken config is a row like any other.
    const board = await boardFor(options, []);
    await catchUp(board);
    const { entries, headline, rest } = await board.audit({ draft: [], withPaths: true });
    if (options.json) printJson({ entries: entries.map(jsonOf) });
    else {
      const head = [
        'access.way',
        'cli.audit.profile',
        'access.who',
        ...POWERS.map((power) => `power.${power}` as const),
      ] as const;
      const alarming = Object.keys(STYLES).flatMap((tone) => entries.filter(({ alarm }) => alarm === tone));
      print([
        [{ text: worded(headline), style: 'bold' }, rest ? ` ${worded(rest)}` : ''],
        '',
        ...table([head.map((id) => ({ text: text(id), style: 'dim' })), ...alikeTogether(entries).map(rowOf)]),
        ...alarming.slice(0, MOST_EXPLAINED).flatMap(detailsOf),
        ...(alarming.length > MOST_EXPLAINED ? ['', text('cli.audit.rest')] : []),
      ]);
    }
    return entries.some(({ alarm }) => alarm === 'danger') ? EXIT.findings : EXIT.done;
  },
};
