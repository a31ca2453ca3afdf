import { createContext, use, useMemo, type ReactNode } from 'react';
import { useAudit } from '../access';
import { WithUsage } from '../usage';
import { audiencesIn } from './risk';

const Audiences = createContext(audiencesIn([]));

export const useAudiences = () => use(Audiences);

/**
 * Asks the board for what a grid shows besides its ticks: who can write to each column, and the counts of calls. These
 * queries stand above the grid, because it is drawn again at each click and they would slow that down.
 */
export function GridFacts({ children }: { children: ReactNode }) {
  const entries = useAudit().audit?.entries;
  const audiences = useMemo(() => audiencesIn(entries ?? []), [entries]);
  return (
    <Audiences value={audiences}>
      <WithUsage>{children}</WithUsage>
    </Audiences>
  );
}
