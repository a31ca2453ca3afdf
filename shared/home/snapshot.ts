import { assess } from '../capabilities/assess';
import type { Capability, Status } from '../capabilities/types';
import { entryOf } from '../catalog/catalog';
import { BY_CREDENTIAL } from '../catalog/names';
import { overlaid } from '../config/data';
import { fingerprint } from '../config/fingerprint';
import { memo, memoByIdentity } from '../config/memo';
import { variableFlag } from '../host/surroundings';
import { deferredTools } from '../resolve/deferred';
import { createInstallation, type ResolvedConfig, type InstallationSources } from '../resolve/installation';
import { givenBy, type Resolution } from '../resolve/resolution';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { asEnforced } from './enforcement';
import type { HomeFiles } from './files';
import { questionOf } from './question';

/** A home at one moment: its files, and what follows from them. Some of the capabilities may be pretended. */
export interface HomeSnapshot extends HomeFiles {
  readonly capabilities: readonly Capability[];
  readonly saved: ResolvedConfig;
  /** The installed Hermes has answered for these very settings, and the configs follow it where it differs. */
  readonly answered: boolean;
  /** The tools that wait behind `tool_search` instead of being in each request. */
  readonly deferred: ToolSet;
  /** The tools whose availability check only Hermes can run. */
  readonly unjudged: ToolSet;
  /** The tools whose availability check has this result on a surface. */
  toolsThatAre(status: 'missing' | 'unknown', surface: string): ToolSet;
}

export const statusOn = (capability: Capability, surface: string): Status =>
  entryOf(capability.statusOn, surface) ?? capability.status;

function savedConfig(
  { facts, choice, asked }: HomeFiles,
  sources: InstallationSources,
): Pick<HomeSnapshot, 'saved' | 'answered'> {
  const state = { data: sources.data, pluginInstalled: ['current', 'outdated'].includes(facts.plugin.state) };
  const saved = createInstallation(sources).configOf(state);
  if (!asked || !choice.isHermesOwn || asked.question !== fingerprint(questionOf(saved)))
    return { saved, answered: false };
  const { differences } = asked;
  return {
    saved: differences.length > 0 ? createInstallation({ ...sources, differences }).configOf(state) : saved,
    answered: true,
  };
}

function createSnapshot(files: HomeFiles, whatIf: readonly string[]): HomeSnapshot {
  const { document, overlay, surroundings, facts, choice, named } = files;
  const { catalog } = choice;
  const capabilities = assess(overlaid(document.data, overlay), surroundings, whatIf);
  const mayHave = ({ capability }: { capability: string }): boolean =>
    capabilities.some(({ id, status, selectsNothing }) => id === capability && status !== 'missing' && !selectsNothing);
  const { saved, answered } = savedConfig(files, {
    catalog,
    data: document.data,
    overlay,
    home: facts,
    named,
    credentials: { homeAssistant: mayHave(BY_CREDENTIAL.homeAssistant), xai: mayHave(BY_CREDENTIAL.xai) },
    flagOf: (text) => variableFlag(surroundings, text),
  });
  const { inventory } = saved;
  const toolsOf = memoByIdentity((capability: Capability) => inventory.setOf(capability.tools));
  const having = (status: Status) =>
    memo((surface: string) =>
      unionOf(capabilities, (each) => (statusOn(each, surface) === status ? toolsOf(each) : NONE)),
    );
  const [missing, unknown] = [having('missing'), having('unknown')];
  const unlisted = unionOf(inventory.tools.values(), ({ evidence, bit }) => (evidence === 'listed' ? NONE : bit));
  const unjudged = inventory.setOf(Object.keys(catalog.tools).filter((name) => catalog.tools[name]?.unknownCheck));
  return {
    ...files,
    capabilities,
    saved,
    answered,
    unjudged,
    deferred: deferredTools(saved),
    toolsThatAre: (status, surface) =>
      status === 'missing' ? missing(surface) : unknown(surface) | unlisted | unjudged,
  };
}

const snapshots = memoByIdentity((files: HomeFiles) =>
  memo((whatIf: string) => createSnapshot(files, whatIf.split('\n').filter(Boolean))),
);

export const snapshotOf = (files: HomeFiles, whatIf: readonly string[] = []): HomeSnapshot =>
  snapshots(files)(whatIf.toSorted().join('\n'));

export function offeredBy(snapshot: HomeSnapshot, resolution: Resolution): ToolSet {
  const enforced = asEnforced(snapshot, resolution);
  return givenBy(enforced) & ~enforced.needsShell & ~snapshot.toolsThatAre('missing', resolution.column.platform);
}
