import type { Api } from './api';

export const toolsetsArguments = {};

export type ToolsetsApi = Api<typeof toolsetsArguments, Record<string, never>>;
