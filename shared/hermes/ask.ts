import type { Catalog } from '../catalog/catalog';
import { spellingsOf } from '../catalog/names';
import { toolsetOf } from '../catalog/outline';
import { DEFAULT_RELEASE, releaseForVersion } from '../catalog/releases';
import { fingerprint } from '../config/fingerprint';
import type { Difference } from '../contract/hermes';
import { isComparable } from '../evidence/question';
import { filesOf, sourceOf, storeAnswer } from '../evidence/stored-answer';
import { enabledPlugins } from '../evidence/user-plugins';
import { catalogForInstallation, chooseVersion } from '../home/catalog-choice';
import type { HomeFiles } from '../home/files';
import { createSnapshot, evidenceIn, type HomeSnapshot } from '../home/snapshot';
import type { Failure, Host, Outcome } from '../host/host';
import type { Answer, InstalledHermes } from '../host/installed-hermes';
import { say, type Message } from '../messages';
import type { ResolvedConfig } from '../resolve/installation';
import { isCatalogName } from '../resolve/registry';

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
  for (const { surface: column, tools: theirs } of selected) {
    const tools = config.inventory.toolsIn(config.on(column).selected);
    const ours = tools.filter(isComparable).map(({ name }) => name);
    const [more, fewer] = [lacking(theirs, ours), lacking(ours, theirs)];
    if (more.length + fewer.length === 0) continue;
    const key = JSON.stringify([more, fewer]);
    groups.set(key, { columns: [...(groups.get(key)?.columns ?? []), column], more, fewer });
  }
  return [...groups.values()];
}

/**
 * Drops Hermes' description and `unknownCheck` from the tools that Toolboard knows, since it has its own words and
 * checks for those.
 */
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

/**
 * Fills what Hermes left unanswered from the nearest shipped catalog. A toolset which that catalog lacks must be a
 * plugin's.
 */
function completed(told: Answer['catalog'], nearest: Catalog): Catalog {
  const registered = new Set(Object.values(told.tools).map(({ toolset }) => toolset));
  const added = [...registered].filter((name) => !isCatalogName(nearest, name));
  const { platforms, coreTools, configurable, defaultOff, restrictedTo, recentlyShipped, legacyNames } = nearest;
  const lists = { platforms, coreTools, configurable, defaultOff, restrictedTo, recentlyShipped, legacyNames };
  return {
    ...lists,
    toolsets: {
      ...nearest.toolsets,
      ...Object.fromEntries(added.map((name) => [name, { ...toolsetOf([]), static: false }])),
    },
    pluginToolsets: [...nearest.pluginToolsets, ...added],
    ...told,
    hermesVersion: nearest.hermesVersion,
    tools: withOurKnowledge(told.tools),
  };
}

const failed = (message: Message): Failure => ({ kind: 'failed', message });

/** Asks Hermes about the saved config, compares, and keeps what it said for every later reading. */
export async function askHermes({ store }: Host, hermes: InstalledHermes, snapshot: HomeSnapshot): Promise<Outcome> {
  const { saved, facts } = snapshot;
  const { installation } = facts;
  const obstacle = whyNotAskable(snapshot);
  if (obstacle || !installation) return failed(obstacle ?? NOT_FOUND);

  const variables = enabledPlugins(facts, saved.data).flatMap((plugin) => plugin.variables);
  const answer = await hermes.ask({ ...snapshot.question(), variables });
  if (answer.kind === 'failed') return answer;

  const { hermesVersion } = answer.catalog;
  const nearest = catalogForInstallation(installation)?.catalog ?? {
    ...releaseForVersion(hermesVersion).catalog,
    hermesVersion,
  };
  const catalog = completed(answer.catalog, nearest);
  const [source, files] = [sourceOf(installation, saved.data), filesOf(facts, saved.data)];
  const bare = { source, files, catalog, question: '', differences: [], unloaded: [] };
  // Hermes answered in a scratch home with no keys, so the rules are compared without the real home's credentials and
  // requests.
  const withAnswer = { ...snapshot, choice: { ...snapshot.choice, catalog, answer: bare } };
  const noCredentials = { homeAssistant: false, xai: false };
  const scratch = createSnapshot(
    withAnswer,
    { ...evidenceIn(withAnswer), requests: [], credentials: noCredentials },
    {},
  );
  const byOurRules = scratch.saved;
  const blind = scratch.blindSpots.filter(({ columns }) => columns.length > 0);
  const covered = answer.selected.filter(
    ({ surface: column }) => !blind.some(({ columns }) => columns.includes(column)),
  );
  const skipped = {
    settings: blind.map(({ setting }) => setting),
    columns: byOurRules.platforms.filter((key) => !covered.some(({ surface: column }) => column === key)),
  };
  const written = await storeAnswer(store, {
    ...bare,
    question: fingerprint(scratch.question()),
    differences: differencesFrom(byOurRules, covered),
    unloaded: answer.unloaded,
    skipped,
    misses: answer.misses,
  });
  // Asking is the user's later decision, so it replaces a release that was chosen by hand.
  return written.kind === 'done' && snapshot.choice.pickedBy === 'user' ? chooseVersion(store, undefined) : written;
}
