import { nameLabels } from '../../shared/catalog/labels';
import type { Standing } from '../../shared/contract/hermes';
import { askHermes, isCheckDue } from '../../shared/hermes/ask';
import type { Home } from '../../shared/home/home';
import { standingOf } from '../../shared/home/standing';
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
  const { home, snapshot } = await open(options);
  const outcome = await askHermes(home);
  if (outcome.kind === 'failed') throw new Stop(EXIT.usage, plainText(outcome.message), { code: 'cannot-ask' });
  const standing = await home.answer(standingOf);
  if (standing?.state !== 'confirmed' && standing?.state !== 'differs')
    throw new Stop(EXIT.usage, plainText(say('hermes.state.outdated')), { code: 'changed-on-disk' });

  const installation = snapshot.facts.installation?.folder;
  if (options.json) printJson({ ...jsonOf(standing), installation });
  else print([`${plainText(say('hermes.title'))}: ${installation}`, ...linesOf(standing)]);
  return standing.state === 'confirmed' ? EXIT.done : EXIT.findings;
}

/**
 * Checks a save, in a home where Hermes has been asked before, and otherwise starts nothing.
 * The save stands whatever comes of it, so this only reports.
 */
export async function confirmSave(home: Home): Promise<{ lines: string[]; json: object } | undefined> {
  const outcome = (await isCheckDue(home)) ? await askHermes(home) : undefined;
  if (outcome?.kind === 'failed') {
    const message = plainText(outcome.message);
    return { lines: [message], json: { status: 'cannot-ask', message } };
  }
  const standing = await home.answer(standingOf);
  return standing && standing.state !== 'unasked' ? { lines: linesOf(standing), json: jsonOf(standing) } : undefined;
}
