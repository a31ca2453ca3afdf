import { createEndpointWatch } from '../capabilities/endpoints';
import type { CapabilityView, EndpointStatus } from '../capabilities/types';
import type { MatrixApi } from '../contract/matrix';
import type { BrokenBoard } from '../contract/views';
import { readAccepted } from '../history/accepted';
import { acceptOwnSwitchesOff } from '../history/already-off';
import { chooseVersion } from '../home/catalog-choice';
import type { Home } from '../home/home';
import { plannerOf } from '../home/planning';
import type { HomeSnapshot } from '../home/snapshot';
import { givenBy } from '../resolve/resolution';
import { overlaps } from '../resolve/tool-set';
import { waitingOn } from '../resolve/waiting';
import { overviewOf } from '../views/overview';
import { platformViews } from '../views/columns';
import { previewOf } from './preview';
import { newStamp } from './stamp';

const viewOf = (snapshot: HomeSnapshot | BrokenBoard) => (snapshot.kind === 'ready' ? overviewOf(snapshot) : snapshot);

const FEATURED = ['xai', 'homeassistant', 'cdp'];

/**
 * The columns that the Capabilities page reports on: those that the matrix shows by default, and those with a list of
 * their own.
 */
const columnsShown = (snapshot: HomeSnapshot): string[] => [
  ...platformViews(snapshot).flatMap(({ key, suggested }) => (suggested || snapshot.saved.listOf(key) ? key : [])),
  ...snapshot.saved.ownRuns.filter((key) => snapshot.saved.column(key).ownList),
];

function capabilityViews(snapshot: HomeSnapshot, endpoints: ReadonlyMap<string, EndpointStatus>): CapabilityView[] {
  const { capabilities, saved } = snapshot;
  const { inventory } = saved;
  const columns = columnsShown(snapshot);
  return capabilities.flatMap(({ setting, statusOn: _statusOn, ...capability }) => {
    const tools = capability.tools.filter((name) => inventory.tools.has(name));
    const set = inventory.setOf(tools);
    if (tools.length === 0) return [];
    const selectedOn = columns.filter((column) => overlaps(givenBy(saved.on(column)), set));
    return {
      ...capability,
      tools,
      line: setting && snapshot.document.lineOf(setting),
      featured: FEATURED.includes(capability.id),
      endpoint: endpoints.get(capability.id),
      selectedOn,
      waitingOn: columns.filter((column) => overlaps(waitingOn(saved, column), set)),
      needed: selectedOn.length > 0 && !capability.extra,
    };
  });
}

export function matrixService(home: Home): MatrixApi {
  const watchEndpoints = createEndpointWatch(home.host);
  let probed = '[]';
  let last: { signs: readonly unknown[]; stamp: number } | undefined;

  async function probe({ saved, surroundings }: HomeSnapshot, test?: string) {
    const endpoints = await watchEndpoints(saved.data, surroundings, test);
    probed = JSON.stringify([...endpoints]);
    return endpoints;
  }

  return {
    load: () => home.refresh().then(viewOf),
    async look({ since }) {
      const accepted = await readAccepted(home.host.store);
      const snapshot = await home.refresh();
      // The probe is not awaited, so that a slow endpoint does not hold up the board. Its result shows at the next
      // `look`.
      if (snapshot.kind === 'ready') probe(snapshot).catch(() => undefined);
      const signs = [snapshot.kind === 'ready' ? snapshot : JSON.stringify(snapshot), probed, JSON.stringify(accepted)];
      if (!last?.signs.every((sign, at) => sign === signs[at])) last = { signs, stamp: newStamp() };
      return last.stamp === since ? null : { view: viewOf(snapshot), stamp: last.stamp };
    },
    preview: ({ draft, parts, since, isAhead }) =>
      home.answer(async (snapshot) => {
        const plan = plannerOf(snapshot)(draft);
        // The preview drops a step that an outside change has already done, so this is the last chance to record that
        // switch as the user's own.
        if (plan.isPartlyDone && !isAhead) await acceptOwnSwitchesOff(home.host.store, plan);
        return previewOf(snapshot, plan, parts, since);
      }),
    async explain(question) {
      const { explain } = await import('../explain/explain');
      return home.answer((snapshot) => explain(snapshot, question) ?? null);
    },
    async capabilities({ test }) {
      await home.refresh();
      const views = await home.answer(async (snapshot) => capabilityViews(snapshot, await probe(snapshot, test)));
      return views ?? [];
    },
    chooseCatalog: ({ version }) => chooseVersion(home.host.store, version),
  };
}
