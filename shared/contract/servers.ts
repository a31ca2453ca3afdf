import type { Api } from './api';

export const serversArguments = {};

export type ServersApi = Api<typeof serversArguments, Record<string, never>>;
