import { createEndpointWatch } from '../capabilities/endpoints';
import type { MatrixApi } from '../contract/matrix';
import { explain } from '../explain/explain';
import { capabilityViews } from './capability-views';
import { chooseVersion } from './catalog-choice';
import type { Desk } from './desk';
import { overviewOf } from './overview';
import { plannerOf } from './planning';
import { previewOf } from './preview';
import { createSaving } from './saving';
import { situationOf } from './situation';

export function matrixService(desk: Desk): MatrixApi {
  const watchEndpoints = createEndpointWatch(desk.host);
  return {
    ...createSaving(desk),
    async load() {
      const reading = await desk.refresh();
      return reading.kind === 'ready' ? overviewOf(situationOf(reading)) : reading;
    },
    preview: ({ draft, whatIf }) =>
      desk.answer((situation) => previewOf(situation, plannerOf(situation)(draft)), whatIf),
    explain: ({ whatIf, ...question }) => desk.answer((situation) => explain(situation, question) ?? null, whatIf),
    async capabilities({ whatIf, test }) {
      await desk.refresh();
      const views = await desk.answer(async (situation) => {
        const endpoints = await watchEndpoints(situation.saved.data, situation.reading.surroundings, test);
        return capabilityViews(situation, endpoints);
      }, whatIf);
      return views ?? [];
    },
    chooseCatalog: ({ version }) => chooseVersion(desk.host.store, version),
  };
}
