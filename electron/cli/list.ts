import type { Role } from '../../shared/catalog/columns';
import { CONTEXT_ENGINE } from '../../shared/catalog/names';
import { memo } from '../../shared/config/memo';
import { hasOwnContextEngine } from '../../shared/config/settings';
import { asEnforced, unenforcedOn } from '../../shared/home/enforcement';
import { offeredBy, type HomeSnapshot } from '../../shared/home/snapshot';
import { standingOf } from '../../shared/home/standing';
import { resolveSession, type Resolution } from '../../shared/resolve/resolution';
import { NONE, overlaps, type ToolSet } from '../../shared/resolve/tool-set';
import { requestTokens } from '../../shared/views/tokens';
import { checkedSurfaces, open, type Invocation } from './context';
import { driftJson, wideningLines, wideningOf } from './drift';
import { EXIT, print, printJson, Stop } from './output';

export interface ListOptions extends Invocation {
  readonly platform?: readonly string[];
  readonly toolsets?: string;
  readonly role?: Role;
}

function surfacesJson(snapshot: HomeSnapshot, resolutions: readonly Resolution[]): object {
  const { saved } = snapshot;
  const { inventory } = saved;
  const names = memo((tools: ToolSet) =>
    inventory
      .toolsIn(tools)
      .flatMap(({ name, evidence }) => (evidence === 'listed' ? name : []))
      .toSorted(),
  );
  const entries = resolutions.map((resolution) => {
    const {
      column: { platform: surface },
      selected,
      allowed,
    } = asEnforced(snapshot, resolution);
    const offered = offeredBy(snapshot, resolution);
    const unknown = [...inventory.rows.values()].filter(
      ({ standIn, set }) => standIn !== NONE && overlaps(set, allowed),
    );
    const hasEngine = resolution.names.has(CONTEXT_ENGINE) && hasOwnContextEngine(saved.data);
    const json = {
      selected: names(selected),
      allowed: names(allowed),
      offered: names(offered),
      unknown: [...unknown.map(({ name }) => name), ...(hasEngine ? [CONTEXT_ENGINE] : [])],
      uncertain: names(offered & snapshot.toolsThatAre('unknown', surface)),
      deferred: names(offered & snapshot.deferred),
      unenforced: names(unenforcedOn(snapshot, resolution)),
      tokens: requestTokens(snapshot, resolution),
    };
    return [surface, json] as const;
  });
  return Object.fromEntries(entries);
}

async function sessionOf({ saved }: HomeSnapshot, { toolsets, role, platform = [] }: ListOptions): Promise<Resolution> {
  if (platform.some((name) => name !== 'cli'))
    throw new Stop(EXIT.usage, '--toolsets and --role describe a CLI session, and take no other --platform.');
  const typed = toolsets
    ?.split(',')
    .map((name) => name.trim())
    .filter(Boolean);
  const idle = typed?.filter((name) => !saved.registry.isKnown(name) && saved.registry.gives(name) === NONE) ?? [];
  if (idle.length > 0) (await import('./idle-names')).warnOfIdleNames(saved, idle);
  return resolveSession(saved, typed, role);
}

export async function list(options: ListOptions): Promise<number> {
  const opened = await open(options);
  const { snapshot } = opened;
  const { saved } = snapshot;
  const named = await checkedSurfaces(snapshot, options.platform ?? []);
  const isSession = options.toolsets !== undefined || options.role !== undefined;
  const chosen = isSession ? [await sessionOf(snapshot, options)] : named.map(saved.on);
  const widened = await wideningOf(
    opened,
    chosen.map(({ column: { platform: surface } }) => surface),
  );
  if (options.json) {
    const { catalog, verified } = snapshot.choice;
    const surfaces = surfacesJson(snapshot, chosen.length > 0 ? chosen : saved.surfaces.map(saved.on));
    printJson({
      config: snapshot.place.configPath,
      hermesVersion: catalog.hermesVersion,
      verified,
      confirmation: standingOf(snapshot).state,
      surfaces,
      drift: widened && driftJson(widened),
    });
  } else {
    (await import('./matrix')).printMatrix(snapshot, chosen);
    if (widened) print(['', ...wideningLines(widened)]);
  }
  return EXIT.done;
}
