import type { Catalog } from '../catalog/catalog';
import { spellingsOf } from '../catalog/names';
import { DEFAULT_RELEASE } from '../catalog/releases';
import { fingerprint } from '../config/fingerprint';
import type { Difference } from '../contract/hermes';
import { sourceOf, writeAsked } from '../home/asked';
import { catalogForInstallation, chooseVersion } from '../home/catalog-choice';
import type { HomeFiles } from '../home/files';
import type { Home } from '../home/home';
import { isComparable, questionOf } from '../home/question';
import { snapshotOf } from '../home/snapshot';
import type { Failure, Outcome } from '../host/host';
import type { Answer, InstalledHermes } from '../host/installed-hermes';
import { say, type Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';

const NOT_FOUND = say('hermes.cannot.not-found');

export function whyNotAskable({ facts, choice }: HomeFiles): Message | undefined {
  if (!facts.installation) return NOT_FOUND;
  return choice.pickedBy === 'file' ? say('hermes.cannot.catalog-file') : undefined;
}

const lacking = (names: readonly string[], others: readonly string[]): string[] => {
  const present = new Set(others);
  return names.filter((name) => !present.has(name)).toSorted();
};

function differencesFrom(config: ResolvedConfig, selected: Answer['selected']): Difference[] {
  const groups = new Map<string, Difference>();
  for (const { surface, tools: theirs } of selected) {
    const tools = config.inventory.toolsIn(config.on(surface).selected);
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
export async function askHermes(home: Home, hermes: InstalledHermes): Promise<Outcome> {
  const { host } = home;
  const snapshot = await home.refresh();
  if (snapshot.kind === 'broken') return failed(snapshot.problem.message);
  const { installation } = snapshot.facts;
  const obstacle = whyNotAskable(snapshot);
  if (obstacle || !installation) return failed(obstacle ?? NOT_FOUND);

  const { unseen: saved } = snapshot;
  const question = questionOf(saved);
  const answer = await hermes.ask(question);
  if (answer.kind === 'failed') return answer;

  const { hermesVersion } = catalogForInstallation(installation)?.catalog ?? answer.catalog;
  const catalog = { ...answer.catalog, hermesVersion, tools: withOurKnowledge(answer.catalog.tools) };
  const byOurRules = snapshotOf({ ...snapshot, asked: undefined, choice: { ...snapshot.choice, catalog } }).unseen;
  const written = await writeAsked(host.store, {
    source: sourceOf(installation, saved.data),
    catalog,
    question: fingerprint(question),
    differences: differencesFrom(byOurRules, answer.selected),
    unloaded: answer.unloaded,
  });
  // Asking is the newer wish, so it replaces a release that was chosen by hand.
  const isChosen = written.kind === 'done' && snapshot.choice.pickedBy === 'user';
  const outcome = isChosen ? await chooseVersion(host.store, undefined) : written;
  await home.refresh();
  return outcome;
}
