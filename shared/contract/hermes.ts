import type { Api } from './api';

export const hermesArguments = {};

export type HermesApi = Api<typeof hermesArguments, Record<string, never>>;
