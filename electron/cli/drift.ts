import { promptMessage, type Drift, type PromptChange } from '../../shared/contract/history';
import { effectJson, isWidening, waitingClauses } from '../../shared/contract/effects';
import type { LimitEffect } from '../../shared/contract/views';
import type { Board } from './context';
import type { Naming } from './naming';
import { text, worded, type Line } from './output';

const isWithin = (key: string, outer: string): boolean => `${key}/`.startsWith(`${outer}/`);

/** The drift that allows more on one of these platforms (on any, if none is named), or that stops a server asking. */
export async function wideningOf(board: Board, platforms: readonly string[] = []): Promise<Drift | undefined> {
  const drift = await board.drift({ peek: true });
  const effects = (drift?.effects ?? []).flatMap((effect) => {
    const columns = effect.columns.filter(
      (column) => platforms.length === 0 || platforms.some((key) => isWithin(column, key) || isWithin(key, column)),
    );
    return isWidening(effect) && columns.length > 0 ? { ...effect, columns } : [];
  });
  const prompts = drift?.prompts.filter(({ asks }) => !asks) ?? [];
  return drift && effects.length + prompts.length > 0 ? { ...drift, effects, prompts } : undefined;
}

export const promptsJson = (prompts: readonly PromptChange[]): object => (prompts.length > 0 ? { prompts } : {});

export const driftJson = ({ since, effects, prompts }: Drift): object => ({
  since,
  effects: effects.map(effectJson),
  ...promptsJson(prompts),
});

export const promptLines = (prompts: readonly PromptChange[]): string[] =>
  prompts.map((change) => worded(promptMessage(change)));

/** The words for a limit that drifted, to follow the names of its columns. */
function limitLine({ kind, after, people, message }: LimitEffect, count: number): string {
  if (kind === 'lock' && !after) return ` ${text('lock.drift', { count })}`;
  return kind === 'owners' ? ` ${text('part.owners.drift')}: ${people?.join(', ')}` : `: ${worded(message)}`;
}

export const wideningLines = ({ since, effects, prompts }: Drift, naming: Naming): Line[] => [
  '',
  [{ text: text('cli.drift.title', { since }), style: 'yellow' }],
  ...effects.flatMap(({ columns, gained, limits, waiting }): Line[] => {
    const [names, count] = [naming.where(columns), columns.length];
    return [
      ...limits.flatMap((limit) => (limit.widens || limit.from ? `  ${names}${limitLine(limit, count)}` : [])),
      ...waitingClauses({ waiting }).map((clause) => `  ${names}: ${worded(clause)}`),
      ...(gained.length > 0 ? [[`  ${names} ${text('cli.drift.gained', { count })} `, naming.gained(gained)]] : []),
    ];
  }),
  ...promptLines(prompts).map((line) => `  ${line}`),
  text('cli.drift.choices'),
];
