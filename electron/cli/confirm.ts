import type { Standing } from '../../shared/contract/hermes';
import { say } from '../../shared/messages';
import type { Command } from './command';
import { open, type Board } from './context';
import { EXIT, print, printJson, Stop, text, worded } from './output';

function linesOf({ state, label, differences, unloaded }: Standing): string[] {
  const side = (id: 'hermes.more' | 'hermes.fewer', tools: readonly string[]): string[] =>
    tools.length > 0 ? [`    ${text(id)}: ${tools.join(', ')}`] : [];
  return [
    `${worded(label)}.`,
    ...(state === 'confirmed' ? [] : [text(`hermes.state.${state}`)]),
    ...differences.flatMap(({ surfaces, more, fewer }) => [
      `  ${surfaces.join(', ')}`,
      ...side('hermes.more', more),
      ...side('hermes.fewer', fewer),
    ]),
    ...(unloaded.length > 0 ? [text('hermes.unloaded', { plugins: unloaded })] : []),
  ];
}

const jsonOf = ({ state, version, differences, unloaded }: Standing): object => ({
  status: state,
  hermesVersion: version,
  differences,
  unloadedPlugins: unloaded,
});

export const confirm: Command = {
  usage: 'confirm',
  help: 'cli.help.confirm',
  async run(options) {
    const { board } = await open(options);
    await board.askHermes({});
    const status = await board.hermesStatus({});
    if (status?.failure) throw new Stop(EXIT.usage, status.failure, { code: 'cannot-ask' });
    if (status?.state !== 'confirmed' && status?.state !== 'differs')
      throw new Stop(EXIT.usage, say('hermes.state.outdated'), { code: 'changed-on-disk' });

    const installation = status.installation?.folder;
    if (options.json) printJson({ ...jsonOf(status), installation });
    else print([`${text('hermes.title')}: ${installation}`, ...linesOf(status)]);
    return status.state === 'confirmed' ? EXIT.done : EXIT.findings;
  },
};

/** The board checks a save where Hermes has been asked before. The save stands whatever comes of it. */
export async function confirmSave(board: Board): Promise<{ lines: string[]; json: object } | undefined> {
  await board.hermesAnswered({});
  const status = await board.hermesStatus({});
  const message = status?.failure && worded(status.failure);
  if (message) return { lines: [message], json: { status: 'cannot-ask', message } };
  return status && status.state !== 'unasked' ? { lines: linesOf(status), json: jsonOf(status) } : undefined;
}
