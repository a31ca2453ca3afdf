import { mappingAt, type Mapping, type Path } from '../config/data';
import { namesAt } from '../config/settings';
import type { OwnToolsets } from './host';
import type { Reading } from './reading';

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
