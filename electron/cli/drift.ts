import type { Drift } from '../../shared/contract/history';
import type { Board } from './context';
import { text, type Line } from './output';

/** The drift that gave tools to one of these platforms or unlocked it, or any if none is named. */
export async function wideningOf(board: Board, platforms: readonly string[] = []): Promise<Drift | undefined> {
  const drift = await board.peekDrift({});
  const effects = (drift?.effects ?? []).flatMap((effect) => {
    const surfaces = effect.surfaces.filter((surface) => platforms.length === 0 || platforms.includes(surface));
    return (effect.gained.length > 0 || effect.locked === false) && surfaces.length > 0 ? { ...effect, surfaces } : [];
  });
  return drift && effects.length > 0 ? { ...drift, effects } : undefined;
}

export const driftJson = ({ since, effects }: Drift): object => ({ since, effects });

export const wideningLines = ({ since, effects }: Drift): Line[] => [
  '',
  [{ text: text('cli.drift.title', { since }), style: 'yellow' }],
  ...effects.flatMap(({ surfaces, gained, locked }) => {
    const [names, count] = [surfaces.join(', '), surfaces.length];
    return [
      ...(locked === false ? [`  ${names} ${text('lock.drift', { count })}`] : []),
      ...(gained.length > 0 ? [`  ${names} ${text('cli.drift.gained', { count })} ${gained.join(', ')}`] : []),
    ];
  }),
  text('cli.drift.choices'),
];
