import { effectJson, waitingClauses } from '../../shared/contract/effects';
import type { Effect, Note, Review } from '../../shared/contract/views';
import { commandFor } from './command-for';
import type { Naming } from './naming';
import { text, tokenCount, worded, type Line } from './output';

const DIFF = {
  same: { sign: ' ', style: 'dim' },
  added: { sign: '+', style: 'cyan' },
  removed: { sign: '-', style: undefined },
} as const;

export function effectLines(effects: readonly Effect[], naming: Naming): Line[] {
  return effects.flatMap(({ columns, gained, lost, tokens, limits, waiting }): Line[] => [
    [
      { text: naming.where(columns), style: 'bold' },
      {
        text: tokens === 0 ? '' : ` (${tokens > 0 ? '+' : ''}${tokenCount(tokens)} ${text('cli.list.tokens')})`,
        style: 'dim',
      },
    ],
    ...limits.map(({ message }) => `  ${worded(message)}`),
    ...waitingClauses({ waiting }).map((clause) => `  ${worded(clause)}`),
    ...(gained.length > 0 ? [[`  ${text('cli.gains')} `, naming.gained(gained)]] : []),
    ...(lost.length > 0 ? [`  ${text('cli.loses')} ${naming.lost(lost)}`] : []),
  ]);
}

export function diffLines(diff: Review['diff']): Line[] {
  return diff.flatMap((hunk): Line[] => [
    '',
    ...hunk.map(({ kind, line, text: source }) => [
      { text: `${String(line).padStart(5)} ${DIFF[kind].sign} ${source}`, style: DIFF[kind].style },
    ]),
  ]);
}

export function noteLines({ tone, message, action }: Note): Line[] {
  const command = commandFor(action);
  return [
    [{ text: worded(message), style: tone === 'warning' ? 'yellow' : undefined }],
    ...(action && command ? [`  ${worded(action.label)}: ${command}`] : []),
  ];
}

export const reviewLines = ({ effects, notes, diff }: Review, naming: Naming): Line[] => [
  ...(effects.length > 0 ? effectLines(effects, naming) : [text('ui.effects.none')]),
  ...diffLines(diff),
  '',
  ...notes.flatMap(noteLines),
];

export const reviewJson = ({ effects, notes, diff, timing, pluginNeed }: Review): object => ({
  effects: effects.map(effectJson),
  needsPlugin: pluginNeed !== undefined,
  notes: notes.map(({ message }) => worded(message)),
  diff,
  timing: timing.map(worded),
});
