import type { Confirmation } from '../../shared/contract/hermes';
import { withSurfaceKeys } from '../../shared/contract/surface-keys';
import { say, type Message } from '../../shared/messages';
import type { Command } from './command';
import { askHermes, catchUp, open, sure, type Board } from './context';
import { EXIT, print, printJson, Stop, text, worded } from './output';
import { whereIn, type Where } from './where';

function linesOf({ state, label, differences, unloaded, leftOut }: Confirmation, where: Where): string[] {
  const side = (id: 'hermes.more' | 'hermes.fewer', tools: readonly string[]): string[] =>
    tools.length > 0 ? [`    ${text(id)}: ${tools.join(', ')}`] : [];
  return [
    `${worded(label)}.`,
    ...(state === 'confirmed' ? [] : [text(`hermes.state.${state}`)]),
    ...differences.flatMap(({ columns, more, fewer }) => [
      `  ${where(columns)}`,
      ...side('hermes.more', more),
      ...side('hermes.fewer', fewer),
    ]),
    ...(unloaded.length > 0 ? [text('hermes.unloaded', { plugins: unloaded })] : []),
    ...leftOut.map(worded),
  ];
}

const jsonOf = ({ state, version, differences, unloaded, leftOut }: Confirmation): object => ({
  status: state,
  hermesVersion: version,
  differences: withSurfaceKeys(differences),
  unloadedPlugins: unloaded,
  leftOut: leftOut.map(worded),
});

const cannotAsk = (message: Message): Stop => new Stop(EXIT.usage, message, { code: 'cannot-ask' });

export const confirm: Command = {
  usage: 'confirm',
  help: 'cli.help.confirm',
  async run(options) {
    if (options.ask === false) throw cannotAsk(say('hermes.cli.no-ask'));
    const { board } = await open({ ...options, ask: false });
    const { obstacle } = await sure(board.hermesStatus({}));
    if (obstacle) throw cannotAsk(obstacle);
    await askHermes(board);
    const status = await sure(board.hermesStatus({}));
    if (status.failure) throw cannotAsk(status.failure);
    if (status.state === 'unasked' || status.state === 'outdated')
      throw new Stop(EXIT.usage, say('hermes.state.outdated'), { code: 'changed-on-disk' });

    const installation = status.installation?.folder;
    if (options.json) printJson({ ...jsonOf(status), installation });
    else print([`${text('hermes.title')}: ${installation}`, ...linesOf(status, await whereIn(board))]);
    return status.state === 'differs' ? EXIT.findings : EXIT.done;
  },
};

/**
 * After a save, asks Hermes again if the user has consented before, and reports whether it agrees. The save stands
 * either way.
 */
export async function confirmSave(board: Board): Promise<{ lines: string[]; json: object } | undefined> {
  await catchUp(board);
  const status = await board.hermesStatus({});
  const message = status?.failure && worded(status.failure);
  if (message) return { lines: [message], json: { status: 'cannot-ask', message } };
  return status && status.state !== 'unasked'
    ? { lines: linesOf(status, await whereIn(board)), json: jsonOf(status) }
    : undefined;
}
