import { promptMessage, type Drift, type PromptChange } from '../../shared/contract/history';
import type { Board } from './context';
import { text, worded, type Line } from './output';
import type { Where } from './where';

/** The drift that gave tools to one of these platforms or unlocked it, or any if none is named, or ended a prompt. */
export async function wideningOf(board: Board, platforms: readonly string[] = []): Promise<Drift | undefined> {
  const drift = await board.peekDrift({});
  const effects = (drift?.effects ?? []).flatMap((effect) => {
    const surfaces = effect.surfaces.filter((surface) => platforms.length === 0 || platforms.includes(surface));
    return (effect.gained.length > 0 || effect.locked === false) && surfaces.length > 0 ? { ...effect, surfaces } : [];
  });
  const prompts = drift?.prompts.filter(({ asks }) => !asks) ?? [];
  return drift && effects.length + prompts.length > 0 ? { ...drift, effects, prompts } : undefined;
}

export const promptsJson = (prompts: readonly PromptChange[]): object => (prompts.length > 0 ? { prompts } : {});

export const driftJson = ({ since, effects, prompts }: Drift): object => ({ since, effects, ...promptsJson(prompts) });

export const promptLines = (prompts: readonly PromptChange[]): string[] =>
  prompts.map((change) => worded(promptMessage(change)));

export const wideningLines = ({ since, effects, prompts }: Drift, where: Where): Line[] => [
  '',
  [{ text: text('cli.drift.title', { since }), style: 'yellow' }],
  ...effects.flatMap(({ surfaces, gained, locked }) => {
    const [names, count] = [where(surfaces), surfaces.length];
    return [
      ...(locked === false ? [`  ${names} ${text('lock.drift', { count })}`] : []),
      ...(gained.length > 0 ? [`  ${names} ${text('cli.drift.gained', { count })} ${gained.join(', ')}`] : []),
    ];
  }),
  ...promptLines(prompts).map((line) => `  ${line}`),
  text('cli.drift.choices'),
];
