import { accessArguments, type AccessApi } from './access';
import { activityArguments, type ActivityApi } from './activity';
import { findingsArguments, type FindingsApi } from './findings';
import { hermesArguments, type HermesApi } from './hermes';
import { historyArguments, type HistoryApi } from './history';
import { matrixArguments, type MatrixApi } from './matrix';
import { profilesArguments, type ProfilesApi } from './profiles';
import { releasesArguments, type ReleasesApi } from './releases';
import { reportsArguments, type ReportsApi } from './reports';
import { savingArguments, type SavingApi } from './saving';
import { serversArguments, type ListingApi, type ServersApi } from './servers';
import { sharingArguments, type SharingApi } from './sharing';
import { toolsetsArguments, type ToolsetsApi } from './toolsets';
import { usageArguments, type UsageApi } from './usage';

/** Every call of the board, with the schema that checks its argument. */
export const boardArguments = {
  ...accessArguments,
  ...activityArguments,
  ...findingsArguments,
  ...hermesArguments,
  ...historyArguments,
  ...matrixArguments,
  ...profilesArguments,
  ...releasesArguments,
  ...reportsArguments,
  ...savingArguments,
  ...serversArguments,
  ...sharingArguments,
  ...toolsetsArguments,
  ...usageArguments,
};

export type BoardApi = AccessApi &
  ActivityApi &
  FindingsApi &
  HermesApi &
  HistoryApi &
  ListingApi &
  MatrixApi &
  ProfilesApi &
  ReleasesApi &
  ReportsApi &
  SavingApi &
  ServersApi &
  SharingApi &
  ToolsetsApi &
  UsageApi;
