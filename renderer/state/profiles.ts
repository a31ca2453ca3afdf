import { useBoardQuery } from './queries';

/** Other profiles and pairings are not watched, so they are read again this often. */
const REREAD_MS = 4000;

/** A number that changes when a file of any profile does. */
export function useProfilesStamp(): number | undefined {
  const { data } = useBoardQuery(['profilesStamp'], (api) => api.profilesStamp({}), {
    refetchInterval: REREAD_MS,
    refetchOnMount: 'always',
  });
  return data;
}

/** The other profiles that have limits and lack the plugin, as a clone does. */
export function useProfilesWithoutPlugin(): readonly string[] {
  const { data } = useBoardQuery(['pluginStatus', useProfilesStamp()], (api) => api.pluginStatus({}));
  return data?.profilesWithoutPlugin ?? [];
}
