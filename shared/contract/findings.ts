import type { Api } from './api';

export const findingsArguments = {};

export type FindingsApi = Api<typeof findingsArguments, Record<string, never>>;
