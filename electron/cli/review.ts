import type { DiffLine, MaskedDiff } from '../../shared/config/document';
import type { Effect, Note, Review } from '../../shared/contract/views';
import { plainText } from '../../shared/messages/plain';
import { commandFor } from './command-for';
import { tokenCount, type Line, type Style } from './output';

const DIFF: Readonly<Record<DiffLine['kind'], { sign: string; style: Style }>> = {
  same: { sign: ' ', style: 'dim' },
  added: { sign: '+', style: 'green' },
  removed: { sign: '-', style: 'red' },
};

export function effectLines(effects: readonly Effect[]): Line[] {
  return effects.flatMap(({ surfaces, gained, lost, tokens }): Line[] => [
    [
      { text: surfaces.join(', '), style: 'bold' },
      { text: tokens === 0 ? '' : ` (${tokens > 0 ? '+' : ''}${tokenCount(tokens)} tokens a request)`, style: 'dim' },
    ],
    ...(gained.length > 0 ? [[{ text: `  gains ${gained.join(', ')}`, style: 'green' } as const]] : []),
    ...(lost.length > 0 ? [[{ text: `  loses ${lost.join(', ')}`, style: 'red' } as const]] : []),
  ]);
}

export function diffLines(diff: MaskedDiff): Line[] {
  return diff.flatMap((hunk): Line[] => [
    '',
    ...hunk.map(({ kind, line, text }) => [
      { text: `${String(line).padStart(5)} ${DIFF[kind].sign} ${text}`, style: DIFF[kind].style },
    ]),
  ]);
}

function noteLines({ tone, message, action }: Note): Line[] {
  const command = commandFor(action);
  return [
    [{ text: plainText(message), style: tone === 'warning' ? 'yellow' : undefined }],
    ...(action && command ? [`  ${plainText(action.label)}: ${command}`] : []),
  ];
}

export const reviewLines = ({ effects, notes, diff }: Review): Line[] => [
  ...(effects.length > 0 ? effectLines(effects) : ['No platform gains or loses a tool.']),
  ...diffLines(diff),
  '',
  ...notes.flatMap(noteLines),
];

export const reviewJson = ({ effects, notes, diff, timing, pluginNeed }: Review): object => ({
  effects,
  needsPlugin: pluginNeed !== undefined,
  notes: notes.map(({ message }) => plainText(message)),
  diff,
  timing: timing.map((message) => plainText(message)),
});
