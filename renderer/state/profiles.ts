import { useBoardQuery } from './queries';

/** Nothing watches the files of other profiles or Hermes' pairings, so they are polled this often. */
const REREAD_MS = 4000;

/** A number that changes when a file of any profile changes. Put it in the key of a query that reads other profiles. */
export function useProfilesStamp(): number | undefined {
  const { data } = useBoardQuery(['profilesStamp'], (api) => api.profilesStamp({}), {
    refetchInterval: REREAD_MS,
    refetchOnMount: 'always',
  });
  return data;
}

/**
 * The other profiles whose config has limits but which lack the plugin that enforces them, as a cloned profile does.
 */
export function useProfilesWithoutPlugin(): readonly string[] {
  const { data } = useBoardQuery(['pluginStatus', useProfilesStamp()], (api) => api.pluginStatus({}));
  return data?.profilesWithoutPlugin ?? [];
}
