import type { FindingsApi } from '../contract/findings';
import type { Home } from '../home/home';
import { plannerOf } from '../home/planning';
import { findingsOf } from './find';

export const findingsService = (home: Home): FindingsApi => ({
  findings: ({ draft, ...options }) =>
    home.answer(async (snapshot) => {
      const profiles = await home.profilesAround(snapshot);
      return findingsOf(snapshot, { ...options, plan: plannerOf(snapshot)(draft), profiles });
    }),
});
