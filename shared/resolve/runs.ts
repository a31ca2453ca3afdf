import { partOf, type Column, type OwnList } from '../catalog/columns';
import { mappingAt, type Mapping, type Path } from '../config/data';
import { namesAt } from '../config/settings';
import type { HomeFacts } from '../host/host';

const ROUTE_PARENTS: readonly Path[] = [['gateway', 'platforms'], ['platforms'], ['gateway']];

/** The columns of the cron jobs and webhook routes whose toolsets replace their platform's list. */
export function runColumns(
  platform: (key: string) => Column,
  { cronJobs = [], webhookRoutes = [] }: Partial<Pick<HomeFacts, 'cronJobs' | 'webhookRoutes'>>,
  data: Mapping,
): Column[] {
  const routes = new Map(
    webhookRoutes.map(({ name, toolsets }): [string, OwnList] => [name, { names: toolsets, readAs: 'list' }]),
  );
  // A route in the config wins over a subscription of the same name.
  for (const parent of ROUTE_PARENTS) {
    const path = [...parent, 'webhook', 'extra', 'routes'];
    for (const name of mappingAt(data, path).keys()) {
      const setting = [...path, name, 'toolsets'];
      routes.set(name, { names: namesAt(data, setting), readAs: 'list', setting });
    }
  }
  return [
    ...cronJobs
      .filter(({ isPaused }) => !isPaused)
      .map(({ id, name = id, toolsets }) => ['cron', name, { names: toolsets, readAs: 'with-servers' }] as const),
    ...[...routes].map((route) => ['webhook', ...route] as const),
  ]
    .filter(([, , { names }]) => names.length > 0)
    .map(([parent, name, ownList], place) => partOf(platform(parent), String(place), { name, ownList }));
}
