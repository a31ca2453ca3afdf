import { assess } from '../capabilities/assess';
import type { Capability, Status } from '../capabilities/types';
import { entryOf } from '../catalog/catalog';
import { BY_CREDENTIAL } from '../catalog/names';
import { overlaid } from '../config/data';
import { memo, memoByIdentity } from '../memo';
import { applyEvidence, type AppliedEvidence } from '../evidence/apply';
import { gatherEvidence, type Evidence } from '../evidence/evidence';
import { variableFlag } from '../host/surroundings';
import type { Outside } from '../resolve/outside';
import { givenAtTimes } from '../resolve/reach';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { withAddedPlatforms } from './added-platforms';
import { isFromChosenRelease } from './catalog-choice';
import type { HomeFiles } from './files';
import { locateFolder } from './folders';
import { outsideOf } from './outside';

/** A home at one moment: its files, and what follows from them. */
export interface HomeSnapshot extends HomeFiles, AppliedEvidence {
  readonly capabilities: readonly Capability[];
  /** The tools whose availability check only Hermes can run. */
  readonly uncheckable: ToolSet;
  /** The tools whose availability check has this result on a platform. A real request overrules the files. */
  toolsThatAre(status: 'missing' | 'unknown', platform: string): ToolSet;
  /**
   * The tools that are missing by the files. A tool that one request merely lacked may be in the next, so it is not.
   */
  outOfReach(platform: string): ToolSet;
}

export const statusOn = (capability: Capability, platform: string): Status =>
  entryOf(capability.statusOn, platform) ?? capability.status;

export function evidenceIn({ facts, choice, document, overlay }: HomeFiles): Evidence {
  const data = overlaid(document.data, overlay);
  return gatherEvidence({
    facts,
    data,
    catalog: choice.catalog,
    answer: choice.answer,
    isFromCatalogsRelease: (request) => isFromChosenRelease(request, choice, facts, data),
  });
}

/** `evidence` and `outside` are the home's own, unless the caller wants to see it without some of either. */
export function createSnapshot(files: HomeFiles, knownAs = evidenceIn(files), outside?: Outside): HomeSnapshot {
  const { document, overlay, surroundings, facts, named } = files;
  const data = overlaid(document.data, overlay);
  const catalog = withAddedPlatforms(files.choice.catalog, facts, data);
  const capabilities = assess(data, surroundings, catalog);
  const mayHave = ({ capability }: { capability: string }): boolean =>
    capabilities.some(({ id, status, selectsNothing }) => id === capability && status !== 'missing' && !selectsNothing);
  // A gateway in a container sees other folders and links than this machine has, so no real path is known there.
  const realFolder = memo((written: string) =>
    facts.gateway.isElsewhere ? undefined : locateFolder(files, written)?.real,
  );
  const sources = {
    catalog,
    data: document.data,
    overlay,
    home: facts,
    named,
    outside: outside ?? { ...outsideOf(catalog, data, surroundings), realFolder },
    credentials: { homeAssistant: mayHave(BY_CREDENTIAL.homeAssistant), xai: mayHave(BY_CREDENTIAL.xai) },
    flagOf: (text: string) => variableFlag(surroundings, text),
  };
  const state = { data: document.data, pluginInstalled: !['missing', 'damaged'].includes(facts.plugin.state) };
  const applied = applyEvidence(knownAs, sources, state, surroundings);
  return { ...files, ...applied, capabilities, ...availabilityOf(applied, capabilities) };
}

function availabilityOf(
  { saved, sightings }: AppliedEvidence,
  capabilities: readonly Capability[],
): Pick<HomeSnapshot, 'uncheckable' | 'outOfReach' | 'toolsThatAre'> {
  const { inventory } = saved;
  const toolsOf = memoByIdentity((capability: Capability) => inventory.setOf(capability.tools));
  const having = (status: Status) =>
    memo((platform: string) =>
      unionOf(capabilities, (each) => (statusOn(each, platform) === status ? toolsOf(each) : NONE)),
    );
  const [missing, unknown] = [having('missing'), having('unknown')];
  const atTimes = memo((platform: string) => givenAtTimes(saved, saved.on(platform)));
  const outOfReach = (platform: string) => missing(platform) & ~(sightings.get(platform)?.given ?? NONE);
  const unlisted = unionOf(inventory.tools.values(), ({ knownAs, bit }) => (knownAs === 'listed' ? NONE : bit));
  const { tools } = saved.catalog;
  const uncheckable = inventory.setOf(Object.keys(tools).filter((name) => tools[name]?.unknownCheck));
  return {
    uncheckable,
    outOfReach,
    toolsThatAre(status, platform) {
      const { given = NONE, lacking = NONE } = sightings.get(platform) ?? {};
      if (status === 'missing') return outOfReach(platform) | lacking;
      return (unknown(platform) | unlisted | uncheckable | atTimes(platform)) & ~given & ~lacking;
    },
  };
}

export const snapshotOf = memoByIdentity((files: HomeFiles) => createSnapshot(files));
