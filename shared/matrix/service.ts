import { createEndpointWatch } from '../capabilities/endpoints';
import type { MatrixApi } from '../contract/matrix';
import { explain } from '../explain/explain';
import { chooseVersion } from '../home/catalog-choice';
import type { Home } from '../home/home';
import { plannerOf } from '../home/planning';
import { createSaving } from '../saving/service';
import { overviewOf } from '../views/overview';
import { capabilityViews } from './capability-views';
import { previewOf } from './preview';

export function matrixService(home: Home): MatrixApi {
  const watchEndpoints = createEndpointWatch(home.host);
  return {
    ...createSaving(home),
    async load() {
      const snapshot = await home.refresh();
      return snapshot.kind === 'ready' ? overviewOf(snapshot) : snapshot;
    },
    preview: ({ draft, whatIf }) => home.answer((snapshot) => previewOf(snapshot, plannerOf(snapshot)(draft)), whatIf),
    explain: ({ whatIf, ...question }) => home.answer((snapshot) => explain(snapshot, question) ?? null, whatIf),
    async capabilities({ whatIf, test }) {
      await home.refresh();
      const views = await home.answer(async (snapshot) => {
        const endpoints = await watchEndpoints(snapshot.saved.data, snapshot.surroundings, test);
        return capabilityViews(snapshot, endpoints);
      }, whatIf);
      return views ?? [];
    },
    chooseCatalog: ({ version }) => chooseVersion(home.host.store, version),
  };
}
