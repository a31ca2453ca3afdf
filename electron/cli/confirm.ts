import type { Desk } from '../../shared/board/desk';
import { nameLabels } from '../../shared/catalog/labels';
import type { Standing } from '../../shared/contract/hermes';
import { askHermes, isCheckDue } from '../../shared/hermes/ask';
import { standingOf } from '../../shared/hermes/standing';
import { say } from '../../shared/messages';
import { plainText } from '../../shared/messages/plain';
import { open, type Invocation } from './context';
import { EXIT, print, printJson, Stop } from './output';

function linesOf({ state, label, differences, unloaded }: Standing): string[] {
  const side = (id: 'hermes.more' | 'hermes.fewer', tools: readonly string[]): string[] =>
    tools.length > 0 ? [`    ${plainText(say(id))}: ${tools.join(', ')}`] : [];
  return [
    `${plainText(label)}.`,
    ...(state === 'confirmed' ? [] : [plainText(say(`hermes.state.${state}`))]),
    ...differences.flatMap(({ surfaces, more, fewer }) => [
      `  ${surfaces.join(', ')}`,
      ...side('hermes.more', more),
      ...side('hermes.fewer', fewer),
    ]),
    ...(unloaded.length > 0 ? [plainText(say('hermes.unloaded', { plugins: nameLabels(unloaded) }))] : []),
  ];
}

const jsonOf = ({ state, version, differences, unloaded }: Standing): object => ({
  status: state,
  hermesVersion: version,
  differences,
  unloadedPlugins: unloaded,
});

export async function confirm(options: Invocation): Promise<number> {
  const { desk, situation } = await open(options);
  const outcome = await askHermes(desk);
  if (outcome.kind === 'failed') throw new Stop(EXIT.usage, plainText(outcome.message), { code: 'cannot-ask' });
  const standing = await desk.answer(standingOf);
  if (standing?.state !== 'confirmed' && standing?.state !== 'differs')
    throw new Stop(EXIT.usage, plainText(say('hermes.state.outdated')), { code: 'changed-on-disk' });

  const installation = situation.reading.home.installation?.folder;
  if (options.json) printJson({ ...jsonOf(standing), installation });
  else print([`${plainText(say('hermes.title'))}: ${installation}`, ...linesOf(standing)]);
  return standing.state === 'confirmed' ? EXIT.done : EXIT.findings;
}

/**
 * Checks a save, in a home where Hermes has been asked before, and otherwise starts nothing.
 * The save stands whatever comes of it, so this only reports.
 */
export async function confirmSave(desk: Desk): Promise<{ lines: string[]; json: object } | undefined> {
  const outcome = (await isCheckDue(desk)) ? await askHermes(desk) : undefined;
  if (outcome?.kind === 'failed') {
    const message = plainText(outcome.message);
    return { lines: [message], json: { status: 'cannot-ask', message } };
  }
  const standing = await desk.answer(standingOf);
  return standing && standing.state !== 'unasked' ? { lines: linesOf(standing), json: jsonOf(standing) } : undefined;
}
