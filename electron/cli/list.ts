import { asEnforced, unenforcedOn } from '../../shared/board/enforcement';
import { offeredBy, type Situation } from '../../shared/board/situation';
import { requestTokens } from '../../shared/board/tokens';
import { CONTEXT_ENGINE } from '../../shared/catalog/names';
import { hasOwnContextEngine } from '../../shared/config/settings';
import { standingOf } from '../../shared/hermes/standing';
import { memo } from '../../shared/resolve/memo';
import { resolveNames, type Resolution, type Role } from '../../shared/resolve/surface';
import { NONE, overlaps, type ToolSet } from '../../shared/resolve/tool-set';
import { checkedSurfaces, open, type Invocation } from './context';
import { driftJson, wideningLines, wideningOf } from './drift';
import { EXIT, print, printJson, Stop } from './output';

export interface ListOptions extends Invocation {
  readonly platform?: readonly string[];
  readonly toolsets?: string;
  readonly role?: Role;
}

function surfacesJson(situation: Situation, resolutions: readonly Resolution[]): object {
  const { saved } = situation;
  const { inventory } = saved.world;
  const names = memo((tools: ToolSet) =>
    inventory
      .toolsIn(tools)
      .flatMap(({ name, evidence }) => (evidence === 'listed' ? name : []))
      .toSorted(),
  );
  const entries = resolutions.map((resolution) => {
    const { surface, selected, allowed } = asEnforced(situation, resolution);
    const offered = offeredBy(situation, resolution);
    const unknown = [...inventory.rows.values()].filter(
      ({ standIn, set }) => standIn !== NONE && overlaps(set, allowed),
    );
    const hasEngine = resolution.names.has(CONTEXT_ENGINE) && hasOwnContextEngine(saved.data);
    const json = {
      selected: names(selected),
      allowed: names(allowed),
      offered: names(offered),
      unknown: [...unknown.map(({ name }) => name), ...(hasEngine ? [CONTEXT_ENGINE] : [])],
      uncertain: names(offered & situation.toolsThatAre('unknown', surface)),
      deferred: names(offered & situation.deferred),
      unenforced: names(unenforcedOn(situation, resolution)),
      tokens: requestTokens(situation, resolution),
    };
    return [surface, json] as const;
  });
  return Object.fromEntries(entries);
}

async function sessionOf({ saved }: Situation, { toolsets, role, platform = [] }: ListOptions): Promise<Resolution> {
  if (platform.some((name) => name !== 'cli'))
    throw new Stop(EXIT.usage, '--toolsets and --role describe a CLI session, and take no other --platform.');
  const typed = toolsets
    ?.split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  const idle = typed?.filter((name) => !saved.registry.isKnown(name) && saved.registry.gives(name) === NONE) ?? [];
  if (idle.length > 0) (await import('./idle-names')).warnOfIdleNames(saved, idle);
  return resolveNames(saved, 'cli', typed ?? [...saved.on('cli').names.keys()], role);
}

export async function list(options: ListOptions): Promise<number> {
  const opened = await open(options);
  const { situation } = opened;
  const { saved, reading } = situation;
  const named = await checkedSurfaces(situation, options.platform ?? []);
  const isSession = options.toolsets !== undefined || options.role !== undefined;
  const chosen = isSession ? [await sessionOf(situation, options)] : named.map(saved.on);
  const widened = await wideningOf(
    opened,
    chosen.map(({ surface }) => surface),
  );
  if (options.json) {
    const { catalog, verified } = reading.choice;
    const surfaces = surfacesJson(situation, chosen.length > 0 ? chosen : saved.world.surfaces.map(saved.on));
    printJson({
      config: reading.place.configPath,
      hermesVersion: catalog.hermesVersion,
      verified,
      confirmation: standingOf(situation).state,
      surfaces,
      drift: widened && driftJson(widened),
    });
  } else {
    (await import('./matrix')).printMatrix(situation, chosen);
    if (widened) print(['', ...wideningLines(widened)]);
  }
  return EXIT.done;
}
