import { assess } from '../capabilities/assess';
import type { Capability, Status } from '../capabilities/types';
import { entryOf } from '../catalog/catalog';
import { BY_CREDENTIAL } from '../catalog/names';
import { overlaid } from '../config/data';
import { fingerprint } from '../config/fingerprint';
import { memo, memoByIdentity } from '../config/memo';
import { variableFlag } from '../host/surroundings';
import { createInstallation, type ResolvedConfig, type InstallationSources } from '../resolve/installation';
import { givenAtTimes } from '../resolve/outside';
import { givenBy, type Resolution } from '../resolve/resolution';
import { joinedByPlugin } from '../resolve/teaching';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { blindSpotsOf } from './coverage';
import { asEnforced } from './enforcement';
import type { HomeFiles } from './files';
import { withOutside } from './outside';
import { questionOf } from './question';
import { withWhatWasSeen, type Seen } from './sightings';
import { unaskedPlugins } from './unasked-plugins';

/** A home at one moment: its files, and what follows from them. */
export interface HomeSnapshot extends HomeFiles, Seen {
  readonly capabilities: readonly Capability[];
  /** The saved config without what real requests and settings outside the lists add: what Hermes is asked about. */
  readonly unseen: ResolvedConfig;
  /** The installed Hermes has answered for these very settings, and the configs follow it where it differs. */
  readonly answered: boolean;
  /** The tools whose availability check only Hermes can run. */
  readonly unjudged: ToolSet;
  /** The tools whose availability check has this result on a column. A real request overrules the files. */
  toolsThatAre(status: 'missing' | 'unknown', column: string): ToolSet;
  /** Those that are missing by the files. One that a request merely lacked may be in the next. */
  outOfReach(column: string): ToolSet;
}

export const statusOn = (capability: Capability, column: string): Status =>
  entryOf(capability.statusOn, column) ?? capability.status;

function savedConfig(files: HomeFiles, sources: InstallationSources): Pick<HomeSnapshot, 'saved' | 'answered'> {
  const { facts, choice, asked } = files;
  const state = { data: sources.data, pluginInstalled: !['missing', 'damaged'].includes(facts.plugin.state) };
  const saved = createInstallation(sources).configOf(state);
  if (!asked || !choice.isHermesOwn || asked.question !== fingerprint(questionOf(saved)))
    return { saved, answered: false };
  const blind = blindSpotsOf(files, saved).map(({ setting }) => setting);
  if (asked.skipped?.settings.some((setting) => !blind.includes(setting))) return { saved, answered: false };
  const { differences } = asked;
  return {
    saved: differences.length > 0 ? createInstallation({ ...sources, differences }).configOf(state) : saved,
    answered: true,
  };
}

function createSnapshot(files: HomeFiles): HomeSnapshot {
  const { document, overlay, surroundings, facts, choice, named } = files;
  const unasked = unaskedPlugins(files);
  // Hermes' own catalog already says which of its toolsets a plugin has joined.
  const joined = choice.isHermesOwn ? [] : unasked.flatMap(({ toolsets }) => toolsets);
  const catalog = joined.reduce(joinedByPlugin, choice.catalog);
  const capabilities = assess(overlaid(document.data, overlay), surroundings, catalog);
  const mayHave = ({ capability }: { capability: string }): boolean =>
    capabilities.some(({ id, status, selectsNothing }) => id === capability && status !== 'missing' && !selectsNothing);
  const { saved: unseen, answered } = savedConfig(files, {
    catalog,
    data: document.data,
    overlay,
    home: facts,
    named,
    unaskedPlugins: unasked,
    pluginsHaveFailed: choice.isHermesOwn,
    credentials: { homeAssistant: mayHave(BY_CREDENTIAL.homeAssistant), xai: mayHave(BY_CREDENTIAL.xai) },
    flagOf: (text) => variableFlag(surroundings, text),
  });
  const seen = withWhatWasSeen(files, withOutside(unseen, surroundings));
  const { inventory } = seen.saved;
  const toolsOf = memoByIdentity((capability: Capability) => inventory.setOf(capability.tools));
  const having = (status: Status) =>
    memo((column: string) =>
      unionOf(capabilities, (each) => (statusOn(each, column) === status ? toolsOf(each) : NONE)),
    );
  const [missing, unknown] = [having('missing'), having('unknown')];
  const atTimes = memo((column: string) => givenAtTimes(seen.saved, seen.saved.on(column)));
  const outOfReach = (column: string) => missing(column) & ~(seen.sightings.get(column)?.given ?? NONE);
  const unlisted = unionOf(inventory.tools.values(), ({ evidence, bit }) => (evidence === 'listed' ? NONE : bit));
  const { tools } = seen.saved.catalog;
  const unjudged = inventory.setOf(Object.keys(tools).filter((name) => tools[name]?.unknownCheck));
  return {
    ...files,
    capabilities,
    ...seen,
    unseen,
    answered,
    unjudged,
    outOfReach,
    toolsThatAre(status, column) {
      const { given = NONE, lacking = NONE } = seen.sightings.get(column) ?? {};
      if (status === 'missing') return outOfReach(column) | lacking;
      return (unknown(column) | unlisted | unjudged | atTimes(column)) & ~given & ~lacking;
    },
  };
}

export const snapshotOf = memoByIdentity(createSnapshot);

/** What the agent has, or may have at any time. */
export function withinReach(snapshot: HomeSnapshot, resolution: Resolution): ToolSet {
  const enforced = asEnforced(snapshot, resolution);
  return givenBy(enforced) & ~enforced.needsShell & ~snapshot.outOfReach(resolution.column.platform);
}

export const offeredBy = (snapshot: HomeSnapshot, resolution: Resolution): ToolSet =>
  withinReach(snapshot, resolution) & ~snapshot.toolsThatAre('missing', resolution.column.platform);
