import type { Desk } from '../board/desk';
import type { FindingsApi } from '../contract/findings';

export const findingsService = (_desk: Desk): FindingsApi => ({});
