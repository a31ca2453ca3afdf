import type { Desk } from '../board/desk';
import { plannerOf } from '../board/planning';
import type { FindingsApi } from '../contract/findings';
import { findingsOf } from './find';

export const findingsService = (desk: Desk): FindingsApi => ({
  findings: ({ draft, withFixes }) =>
    desk.answer((situation) => findingsOf(situation, { plan: plannerOf(situation)(draft), withFixes })),
});
