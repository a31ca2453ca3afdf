import { NO_MCP } from '../catalog/names';
import { mappingAt, type Mapping, type Path } from '../config/data';
import { namesAt } from '../config/settings';
import type { HomeFiles } from '../home/files';
import { givenBy } from '../home/snapshot';
import type { OwnToolsets } from '../host/host';
import type { ResolvedConfig } from '../resolve/installation';
import { resolveNames, resolveOwnList, type Resolution } from '../resolve/surface';
import type { ToolSet } from '../resolve/tool-set';

/** A cron job or a webhook route whose toolsets replace its platform's list. */
export interface OwnList extends OwnToolsets {
  readonly surface: 'cron' | 'webhook';
  /** For a route in config.yaml. */
  readonly setting?: Path;
}

const ROUTE_PARENTS: readonly Path[] = [['gateway', 'platforms'], ['platforms'], ['gateway']];

export function ownLists({ facts }: HomeFiles, data: Mapping): OwnList[] {
  const routes = new Map<string, OwnList>(
    facts.webhookRoutes.map((route) => [route.name, { ...route, surface: 'webhook' }]),
  );
  // A route in the config wins over a subscription of the same name.
  for (const parent of ROUTE_PARENTS) {
    const path = [...parent, 'webhook', 'extra', 'routes'];
    for (const name of mappingAt(data, path).keys()) {
      const setting = [...path, name, 'toolsets'];
      routes.set(name, { name, surface: 'webhook', setting, toolsets: namesAt(data, setting) });
    }
  }
  const jobs = facts.cronJobs.map((job): OwnList => ({ ...job, surface: 'cron' }));
  return [...jobs, ...routes.values()].filter(({ toolsets }) => toolsets.length > 0);
}

/** The key of its column. No platform's key has a slash. */
const columnKeyOf = ({ surface }: OwnList, position: number): string => `${surface}/${position}`;

export const ownListsByKey = (snapshot: HomeFiles, data: Mapping): Map<string, OwnList> =>
  new Map(ownLists(snapshot, data).map((list, position) => [columnKeyOf(list, position), list]));

export function resolveRun(config: ResolvedConfig, { surface, toolsets }: OwnList): Resolution {
  if (surface === 'webhook') return resolveOwnList(config, surface, toolsets);
  const servers = [...config.registry.servers.values()].filter(({ enabled }) => enabled).map(({ name }) => name);
  const choosesServers = toolsets.some((name) => name === NO_MCP || servers.includes(name));
  return resolveNames(config, surface, choosesServers ? toolsets : [...toolsets, ...servers]);
}

/** The tools that a run gets and its platform does not. */
export const excessOf = (config: ResolvedConfig, run: Resolution): ToolSet =>
  givenBy(run) & ~givenBy(config.on(run.surface));
