import { promptMessage, type Drift, type PromptChange } from '../../shared/contract/history';
import { withSurfaceKeys } from '../../shared/contract/surface-keys';
import type { Board } from './context';
import type { Naming } from './naming';
import { text, worded, type Line } from './output';

const isWithin = (key: string, outer: string): boolean => `${key}/`.startsWith(`${outer}/`);

/** The drift that gave one of these platforms tools or owners, or unlocked it, or any if none is named, or ended a prompt. */
export async function wideningOf(board: Board, platforms: readonly string[] = []): Promise<Drift | undefined> {
  const drift = await board.drift({ peek: true });
  const effects = (drift?.effects ?? []).flatMap((effect) => {
    const columns = effect.columns.filter(
      (column) => platforms.length === 0 || platforms.some((key) => isWithin(column, key) || isWithin(key, column)),
    );
    const widens = effect.gained.length > 0 || effect.locked === false || Boolean(effect.owners?.length);
    return widens && columns.length > 0 ? { ...effect, columns } : [];
  });
  const prompts = drift?.prompts.filter(({ asks }) => !asks) ?? [];
  return drift && effects.length + prompts.length > 0 ? { ...drift, effects, prompts } : undefined;
}

export const promptsJson = (prompts: readonly PromptChange[]): object => (prompts.length > 0 ? { prompts } : {});

export const driftJson = ({ since, effects, prompts }: Drift): object => ({
  since,
  effects: withSurfaceKeys(effects),
  ...promptsJson(prompts),
});

export const promptLines = (prompts: readonly PromptChange[]): string[] =>
  prompts.map((change) => worded(promptMessage(change)));

export const wideningLines = ({ since, effects, prompts }: Drift, naming: Naming): Line[] => [
  '',
  [{ text: text('cli.drift.title', { since }), style: 'yellow' }],
  ...effects.flatMap(({ columns, gained, locked, owners }): Line[] => {
    const [names, count] = [naming.where(columns), columns.length];
    return [
      ...(locked === false ? [`  ${names} ${text('lock.drift', { count })}`] : []),
      ...(owners ? [`  ${names} ${text('part.owners.drift')}: ${owners.join(', ')}`] : []),
      ...(gained.length > 0 ? [[`  ${names} ${text('cli.drift.gained', { count })} `, naming.gained(gained)]] : []),
    ];
  }),
  ...promptLines(prompts).map((line) => `  ${line}`),
  text('cli.drift.choices'),
];
