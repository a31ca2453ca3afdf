import { findingsArguments, type FindingsApi } from './findings';
import { hermesArguments, type HermesApi } from './hermes';
import { historyArguments, type HistoryApi } from './history';
import { matrixArguments, type MatrixApi } from './matrix';
import { serversArguments, type ServersApi } from './servers';
import { toolsetsArguments, type ToolsetsApi } from './toolsets';

/** Every call of the board, with the schema that checks its argument. */
export const boardArguments = {
  ...findingsArguments,
  ...hermesArguments,
  ...historyArguments,
  ...matrixArguments,
  ...serversArguments,
  ...toolsetsArguments,
};

export type BoardApi = FindingsApi & HermesApi & HistoryApi & MatrixApi & ServersApi & ToolsetsApi;
