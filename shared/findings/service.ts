import type { FindingsApi } from '../contract/findings';
import type { Home } from '../home/home';
import { plannerOf } from '../home/planning';
import { findingsOf } from './find';

export const findingsService = (home: Home): FindingsApi => ({
  findings: ({ draft, withFixes, codes }) =>
    home.answer((snapshot) => findingsOf(snapshot, { plan: plannerOf(snapshot)(draft), withFixes, codes })),
});
