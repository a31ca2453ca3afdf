import type { FindingsApi } from '../contract/findings';
import type { Home } from '../home/home';
import { onceUpdated, plannerOf, profilesOnceUpdated } from '../home/planning';
import { findingsOf } from './find';

export const findingsService = (home: Home): FindingsApi => ({
  findings: ({ draft, ...options }) =>
    home.answer(async (snapshot) => {
      const plan = plannerOf(snapshot)(draft);
      const profiles = profilesOnceUpdated(await home.profilesAround(snapshot), plan);
      return findingsOf(onceUpdated(snapshot, plan), { ...options, plan, profiles });
    }),
});
