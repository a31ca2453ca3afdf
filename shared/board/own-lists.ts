import { NO_MCP } from '../catalog/names';
import { mappingAt, type Mapping, type Path } from '../config/data';
import { namesAt } from '../config/settings';
import { resolveNames, resolveOwnList, type Resolution } from '../resolve/surface';
import type { ToolSet } from '../resolve/tool-set';
import type { Scene } from '../resolve/world';
import type { OwnToolsets } from './host';
import type { Reading } from './reading';
import { givenBy } from './situation';

/** A cron job or a webhook route whose toolsets replace its platform's list. */
export interface OwnList extends OwnToolsets {
  readonly surface: 'cron' | 'webhook';
  /** For a route in config.yaml. */
  readonly setting?: Path;
}

const ROUTE_PARENTS: readonly Path[] = [['gateway', 'platforms'], ['platforms'], ['gateway']];

export function ownLists({ home }: Reading, data: Mapping): OwnList[] {
  const routes = new Map<string, OwnList>(
    home.webhookRoutes.map((route) => [route.name, { ...route, surface: 'webhook' }]),
  );
  // A route in the config wins over a subscription of the same name.
  for (const parent of ROUTE_PARENTS) {
    const path = [...parent, 'webhook', 'extra', 'routes'];
    for (const name of mappingAt(data, path).keys()) {
      const setting = [...path, name, 'toolsets'];
      routes.set(name, { name, surface: 'webhook', setting, toolsets: namesAt(data, setting) });
    }
  }
  const jobs = home.cronJobs.map((job): OwnList => ({ ...job, surface: 'cron' }));
  return [...jobs, ...routes.values()].filter(({ toolsets }) => toolsets.length > 0);
}

/** The key of its column. No platform's key has a slash. */
const columnKeyOf = ({ surface }: OwnList, position: number): string => `${surface}/${position}`;

export const ownListsByKey = (reading: Reading, data: Mapping): Map<string, OwnList> =>
  new Map(ownLists(reading, data).map((list, position) => [columnKeyOf(list, position), list]));

export function resolveRun(scene: Scene, { surface, toolsets }: OwnList): Resolution {
  if (surface === 'webhook') return resolveOwnList(scene, surface, toolsets);
  const servers = [...scene.registry.servers.values()].filter(({ enabled }) => enabled).map(({ name }) => name);
  const choosesServers = toolsets.some((name) => name === NO_MCP || servers.includes(name));
  return resolveNames(scene, surface, choosesServers ? toolsets : [...toolsets, ...servers]);
}

/** The tools that a run gets and its platform does not. */
export const excessOf = (scene: Scene, run: Resolution): ToolSet => givenBy(run) & ~givenBy(scene.on(run.surface));
