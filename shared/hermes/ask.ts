import { catalogForInstallation, chooseVersion } from '../board/catalog-choice';
import type { Desk } from '../board/desk';
import { fingerprint } from '../board/fingerprint';
import type { Failure, Host, Outcome } from '../board/host';
import type { Reading } from '../board/reading';
import { situationOf } from '../board/situation';
import type { Catalog } from '../catalog/catalog';
import { spellingsOf } from '../catalog/names';
import { DEFAULT_RELEASE } from '../catalog/releases';
import type { Difference } from '../contract/hermes';
import { say, type Message } from '../messages';
import type { Scene } from '../resolve/world';
import type { Answer } from './installed';
import { isComparable, questionOf } from './question';
import { sourceOf, writeAsked } from './record';
import { standingOf } from './standing';

export function whyNotAskable({ hermes }: Host, { home, choice }: Reading): Message | undefined {
  if (!hermes) return say('hermes.cannot.here');
  if (!home.installation) return say('hermes.cannot.not-found');
  return choice.pickedBy === 'file' ? say('hermes.cannot.catalog-file') : undefined;
}

const lacking = (names: readonly string[], others: readonly string[]): string[] => {
  const present = new Set(others);
  return names.filter((name) => !present.has(name)).toSorted();
};

function differencesFrom(scene: Scene, selected: Answer['selected']): Difference[] {
  const groups = new Map<string, Difference>();
  for (const { surface, tools: theirs } of selected) {
    const tools = scene.world.inventory.toolsIn(scene.on(surface).selected);
    const ours = tools.filter(isComparable).map(({ name }) => name);
    const [more, fewer] = [lacking(theirs, ours), lacking(ours, theirs)];
    if (more.length + fewer.length === 0) continue;
    const key = JSON.stringify([more, fewer]);
    groups.set(key, { surfaces: [...(groups.get(key)?.surfaces ?? []), surface], more, fewer });
  }
  return [...groups.values()];
}

/** Toolboard has its own words for the tools of the releases that it has run, and knows their checks. */
function withOurKnowledge(tools: Catalog['tools']): Catalog['tools'] {
  const isFamiliar = (name: string): boolean =>
    spellingsOf(name).some((spelling) => Object.hasOwn(DEFAULT_RELEASE.catalog.tools, spelling));
  return Object.fromEntries(
    Object.entries(tools).map(([name, tool]) => [
      name,
      isFamiliar(name) ? { toolset: tool.toolset, schemaBytes: tool.schemaBytes } : tool,
    ]),
  );
}

const failed = (message: Message): Failure => ({ kind: 'failed', message });

/** Asks Hermes about the saved config, compares, and keeps what it said for every later reading. */
export async function askHermes(desk: Desk): Promise<Outcome> {
  const { host } = desk;
  const reading = await desk.refresh();
  if (reading.kind === 'broken') return failed(reading.problem.message);
  const { installation } = reading.home;
  const obstacle = whyNotAskable(host, reading);
  if (obstacle || !host.hermes || !installation) return failed(obstacle ?? say('hermes.cannot.here'));

  const { saved } = situationOf(reading);
  const question = questionOf(saved);
  const answer = await host.hermes.ask(question);
  if (answer.kind === 'failed') return answer;

  const { hermesVersion } = catalogForInstallation(installation)?.catalog ?? answer.catalog;
  const catalog = { ...answer.catalog, hermesVersion, tools: withOurKnowledge(answer.catalog.tools) };
  const byOurRules = situationOf({ ...reading, asked: undefined, choice: { ...reading.choice, catalog } }).saved;
  const written = await writeAsked(host.store, {
    source: sourceOf(installation, saved.data),
    catalog,
    question: fingerprint(question),
    differences: differencesFrom(byOurRules, answer.selected),
    unloaded: answer.unloaded,
  });
  // Asking is the newer wish, so it replaces a release that was chosen by hand.
  const isChosen = written.kind === 'done' && reading.choice.pickedBy === 'user';
  const outcome = isChosen ? await chooseVersion(host.store, undefined) : written;
  await desk.refresh();
  return outcome;
}

/** Once the user has asked, a save is checked too, unless it changed nothing that Hermes' choice depends on. */
export async function isCheckDue(desk: Desk): Promise<boolean> {
  const isDue = await desk.answer(
    (situation) => standingOf(situation).state === 'outdated' && !whyNotAskable(desk.host, situation.reading),
  );
  return isDue === true;
}
