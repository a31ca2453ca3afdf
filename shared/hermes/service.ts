import type { Desk } from '../board/desk';
import type { HermesApi } from '../contract/hermes';

export const hermesService = (_desk: Desk): HermesApi => ({});
