import type { Drift } from '../../shared/contract/history';
import { LAST_SEEN, readSeen } from '../../shared/history/seen';
import { isSnapshotOf } from '../../shared/history/tool-settings';
import type { Opened } from './context';
import type { Line } from './output';

export const DRIFT_CHOICES = `To put it back: toolboard restore ${LAST_SEEN}. To accept it: toolboard history --keep`;

/** Unlike the window, the command line does not count as having looked. */
export async function driftOf({ home, snapshot }: Opened): Promise<Drift | undefined> {
  const seen = await readSeen(home.host.store);
  // The usual case, in which `list` is spared loading the planner.
  if (!seen || isSnapshotOf(seen, snapshot.saved.state)) return undefined;
  return (await import('../../shared/history/drift')).driftSince(home.host.store, snapshot, seen);
}

/** The drift that gave tools to one of these platforms, or to any if none is named. */
export async function wideningOf(opened: Opened, platforms: readonly string[] = []): Promise<Drift | undefined> {
  const drift = await driftOf(opened);
  const effects = (drift?.effects ?? []).flatMap((effect) => {
    const surfaces = effect.surfaces.filter((surface) => platforms.length === 0 || platforms.includes(surface));
    return effect.gained.length > 0 && surfaces.length > 0 ? { ...effect, surfaces } : [];
  });
  return drift && effects.length > 0 ? { ...drift, effects } : undefined;
}

export const driftJson = ({ since, effects }: Drift): object => ({ since, effects });

export const wideningLines = ({ since, effects }: Drift): Line[] => [
  [{ text: `Changed outside Toolboard since ${since}`, style: 'yellow' }],
  ...effects.map(({ surfaces, gained }) => `  ${surfaces.join(', ')} gained ${gained.join(', ')}`),
  DRIFT_CHOICES,
];
