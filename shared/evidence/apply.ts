// The one place where evidence changes what the rules say.
import { fingerprint } from '../config/fingerprint';
import type { HermesQuestion } from '../host/installed-hermes';
import type { Surroundings } from '../host/surroundings';
import { createInstallation } from '../resolve/create-installation';
import type { Amendments, ResolvedConfig, State } from '../resolve/installation';
import { knownNamesOf, type InstallationSources } from '../resolve/sources';
import { NONE, type ToolSet } from '../resolve/tool-set';
import { blindSpotsOf, type BlindSpot } from './blind-spots';
import { catalogWith, discoveredIn, followsRules, joinedByPlugin, listingsWith } from './discovered-tools';
import type { Evidence } from './evidence';
import { questionOf } from './question';
import { schemaSizesIn } from './requests';
import { deferredAsSeen, sightingOf, type Sighting } from './sightings';
import type { StoredAnswer } from './stored-answer';
import { isAccountedFor, rowsFor, unaskedIn } from './unasked-plugins';

export interface AppliedEvidence {
  /** The saved config, as the rules and the evidence together show it. */
  readonly saved: ResolvedConfig;
  /** What to ask Hermes about the saved config. */
  question(): HermesQuestion;
  readonly blindSpots: readonly BlindSpot[];
  /**
   * Hermes' answer, if it is about these very settings. Every config then follows it where it differs from the rules.
   */
  readonly currentAnswer?: StoredAnswer;
  /** By platform. */
  readonly sightings: ReadonlyMap<string, Sighting>;
  /** The tools that wait behind `tool_search` instead of being in each request. */
  readonly deferred: ToolSet;
  /** By platform, what `tool_search` and its listing last added to a request. */
  readonly bridgeBytes: ReadonlyMap<string, number>;
}

/** The sources with the tools that only evidence knows: those of real requests, and the rows of unasked plugins. */
function withMoreTools(sources: InstallationSources, { answer, requests, unaskedPlugins }: Evidence) {
  // Hermes' own catalog already says which of its toolsets a plugin has joined.
  const joined = answer ? [] : unaskedPlugins.flatMap(({ toolsets }) => toolsets);
  const known = knownNamesOf({ ...sources, catalog: joined.reduce(joinedByPlugin, sources.catalog) });
  const discovered = discoveredIn(requests, known);
  const catalog = catalogWith(known.catalog, discovered);
  const home = { ...sources.home, mcpTools: listingsWith(sources.home?.mcpTools ?? [], discovered) };
  const extended = { ...sources, catalog, home, sizes: schemaSizesIn(requests) };

  // A plugin is known after all once requests have shown everything that its files name.
  const plugins = unaskedPlugins.filter(
    (plugin) => !discovered.some(({ source }) => source === plugin.name) || !isAccountedFor(catalog, plugin),
  );
  const pluginRows = plugins.flatMap((plugin) => rowsFor(plugin, knownNamesOf(extended)));
  return { sources: { ...extended, pluginRows }, known, discovered, plugins };
}

/**
 * An answer is out of date once the question is another, or a setting has gone that kept columns from being compared.
 */
function isCurrent(answer: StoredAnswer, question: HermesQuestion, blindSpots: readonly BlindSpot[]): boolean {
  const isStillBlind = (name: string): boolean => blindSpots.some(({ setting }) => setting === name);
  return answer.question === fingerprint(question) && (answer.skipped?.settings ?? []).every(isStillBlind);
}

const amend = (config: ResolvedConfig, changes: Partial<Amendments>): ResolvedConfig =>
  config.amended(changes).configOf(config.state);

/** Builds the installation, once, and lays each kind of evidence over it, from the weakest to the strongest. */
export function applyEvidence(
  evidence: Evidence,
  given: InstallationSources,
  state: State,
  surroundings: Surroundings,
): AppliedEvidence {
  const { answer, requests } = evidence;
  const { sources, known, discovered, plugins } = withMoreTools(given, evidence);
  const byRules = createInstallation(sources).configOf(state);
  const { inventory, credentials } = byRules;

  const question = () => questionOf(byRules, known.listings);
  const blindSpots = blindSpotsOf(surroundings, byRules);
  const currentAnswer = answer && isCurrent(answer, question(), blindSpots) ? answer : undefined;
  const predicted = amend(byRules, {
    unasked: unaskedIn(inventory, plugins, sources.pluginRows),
    answeredDifferences: currentAnswer?.differences ?? [],
  });

  const current = requests.filter(({ since, column }) => since !== 'edited' && byRules.platforms.includes(column));
  const sightings = new Map(current.map((request) => [request.column, sightingOf(request, predicted)]));
  const unruled = discovered.filter((tool) => !followsRules(known.catalog, tool));
  const seenOn = (column: string): string[] =>
    [
      ...unruled.filter(({ columns }) => columns.includes(column)),
      ...inventory.toolsIn(sightings.get(column)?.unexpected ?? NONE),
    ].map(({ name }) => name);
  const saved = amend(predicted, {
    seenTools: new Map(requests.map(({ column }) => [column, seenOn(column)])),
    credentials: {
      homeAssistant: credentials.homeAssistant || evidence.credentials.homeAssistant,
      xai: credentials.xai || evidence.credentials.xai,
    },
  });

  return {
    saved,
    question,
    blindSpots,
    currentAnswer,
    sightings,
    deferred: deferredAsSeen(saved, [...discovered, ...current.flatMap(({ tools }) => tools)]),
    bridgeBytes: new Map(requests.map(({ column, bridgeBytes }) => [column, bridgeBytes])),
  };
}
