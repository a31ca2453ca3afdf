import { assess } from '../capabilities/assess';
import { variableFlag } from '../capabilities/surroundings';
import type { Capability, Status } from '../capabilities/types';
import { entryOf } from '../catalog/catalog';
import { BY_CREDENTIAL } from '../catalog/names';
import { overlaid } from '../config/data';
import { questionOf } from '../hermes/question';
import { deferredTools } from '../resolve/deferred';
import { memo, memoByIdentity } from '../resolve/memo';
import type { Resolution } from '../resolve/surface';
import { NONE, unionOf, type ToolSet } from '../resolve/tool-set';
import { createWorld, type Scene, type WorldSources } from '../resolve/world';
import { asEnforced } from './enforcement';
import { fingerprint } from './fingerprint';
import type { Reading } from './reading';

/** A reading put together with its capabilities, some of which may be pretended. */
export interface Situation {
  readonly reading: Reading;
  readonly capabilities: readonly Capability[];
  readonly saved: Scene;
  /** The installed Hermes has answered for these very settings, and the scenes follow it where it differs. */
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

function savedScene({ home, choice, asked }: Reading, sources: WorldSources): Pick<Situation, 'saved' | 'answered'> {
  const state = { data: sources.data, pluginInstalled: ['current', 'outdated'].includes(home.plugin.state) };
  const saved = createWorld(sources).sceneOf(state);
  if (!asked || !choice.isHermesOwn || asked.question !== fingerprint(questionOf(saved)))
    return { saved, answered: false };
  const { differences } = asked;
  return {
    saved: differences.length > 0 ? createWorld({ ...sources, differences }).sceneOf(state) : saved,
    answered: true,
  };
}

function createSituation(reading: Reading, whatIf: readonly string[]): Situation {
  const { document, overlay, surroundings, home, choice, named } = reading;
  const { catalog } = choice;
  const capabilities = assess(overlaid(document.data, overlay), surroundings, whatIf);
  const mayHave = ({ capability }: { capability: string }): boolean =>
    capabilities.some(({ id, status, selectsNothing }) => id === capability && status !== 'missing' && !selectsNothing);
  const { saved, answered } = savedScene(reading, {
    catalog,
    data: document.data,
    overlay,
    home,
    named,
    credentials: { homeAssistant: mayHave(BY_CREDENTIAL.homeAssistant), xai: mayHave(BY_CREDENTIAL.xai) },
    flagOf: (text) => variableFlag(surroundings, text),
  });
  const { inventory } = saved.world;
  const toolsOf = memoByIdentity((capability: Capability) => inventory.setOf(capability.tools));
  const having = (status: Status) =>
    memo((surface: string) =>
      unionOf(capabilities, (each) => (statusOn(each, surface) === status ? toolsOf(each) : NONE)),
    );
  const [missing, unknown] = [having('missing'), having('unknown')];
  const unlisted = unionOf(inventory.tools.values(), ({ evidence, bit }) => (evidence === 'listed' ? NONE : bit));
  const unjudged = inventory.setOf(Object.keys(catalog.tools).filter((name) => catalog.tools[name]?.unknownCheck));
  return {
    reading,
    capabilities,
    saved,
    answered,
    unjudged,
    deferred: deferredTools(saved),
    toolsThatAre: (status, surface) =>
      status === 'missing' ? missing(surface) : unknown(surface) | unlisted | unjudged,
  };
}

const situations = memoByIdentity((reading: Reading) =>
  memo((whatIf: string) => createSituation(reading, whatIf.split('\n').filter(Boolean))),
);

export const situationOf = (reading: Reading, whatIf: readonly string[] = []): Situation =>
  situations(reading)(whatIf.toSorted().join('\n'));

/** Allowed, and not hidden by the kanban opt-in. */
export const givenBy = ({ allowed, hidden }: Resolution): ToolSet => allowed & ~hidden;

export function offeredBy(situation: Situation, resolution: Resolution): ToolSet {
  const enforced = asEnforced(situation, resolution);
  return givenBy(enforced) & ~enforced.needsShell & ~situation.toolsThatAre('missing', resolution.surface);
}
