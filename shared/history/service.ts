import type { Desk } from '../board/desk';
import type { HistoryApi } from '../contract/history';

export const historyService = (_desk: Desk): HistoryApi => ({});
