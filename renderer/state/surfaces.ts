import { useMemo } from 'react';
import type { ReadyBoard, SurfaceView } from '../../shared/contract/views';
import type { Message } from '../../shared/messages';
import { usePreferences } from './preferences';

/** The user's columns, else the suggested ones. */
export function useShownSurfaces(surfaces: readonly SurfaceView[]) {
  const columns = usePreferences((preferences) => preferences.columns);
  return useMemo(() => {
    const chosen = surfaces.filter(({ key }) => columns?.includes(key));
    return chosen.length > 0 ? chosen : surfaces.filter(({ suggested }) => suggested);
  }, [surfaces, columns]);
}

/** Those that the user is likely to care about come first. */
export function labelsOf(keys: readonly string[], surfaces: readonly SurfaceView[]): Message[] {
  return surfaces
    .filter(({ key }) => keys.includes(key))
    .toSorted((one, other) => Number(other.suggested) - Number(one.suggested))
    .map(({ label }) => label);
}

/** For a sentence: "CLI, Desktop and 28 more". */
export function fewLabelsOf(keys: readonly string[], surfaces: readonly SurfaceView[], limit = 4): Message[] {
  const labels = labelsOf(keys, surfaces);
  if (labels.length <= limit) return labels;
  return [...labels.slice(0, limit - 1), { id: 'ui.more', values: { count: labels.length - limit + 1 } }];
}

/** The matrix's columns: the shown platforms, then the cron jobs and webhook routes with their own toolsets. */
export function useColumns({ surfaces, runs }: ReadyBoard) {
  const shown = useShownSurfaces(surfaces);
  return useMemo(() => [...shown, ...runs], [shown, runs]);
}
