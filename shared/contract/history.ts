import type { Api } from './api';

export const historyArguments = {};

export type HistoryApi = Api<typeof historyArguments, Record<string, never>>;
