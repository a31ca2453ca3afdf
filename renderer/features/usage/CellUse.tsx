import { createContext, use, type ReactNode } from 'react';
import { isOffered, type CellState } from '../../../shared/contract/cells';
import type { Target } from '../../../shared/contract/intents';
import type { Usage } from '../../../shared/contract/usage';
import { useWording } from '../../i18n';
import { cellOf, useUsage } from './queries';
import './usage.css';

const Counts = createContext<Usage['columns'] | undefined>(undefined);

/** Provides the counts of calls to each `CellUse` inside it, so that the cells need not each subscribe to the query. */
export function WithUsage({ children }: { children: ReactNode }) {
  const usage = useUsage();
  return <Counts value={usage?.kind === 'counted' ? usage.columns : undefined}>{children}</Counts>;
}

/** The counts by column, below `WithUsage`. */
export const useCounts = () => use(Counts);

interface CellUseProps {
  kind: string;
  name: string;
  column: string;
  state: CellState;
  isChanged: boolean;
}

/** The number of calls, shown beside a tick. It is positioned absolutely, so no box moves when the counts arrive. */
export function CellUse({ kind, name, column, state, isChanged }: CellUseProps) {
  const usage = use(Counts)?.[column];
  if (!usage) return null;
  const cell = cellOf(usage, { kind, name } as Target);
  if (cell && cell.calls + cell.refused > 0) return <Calls calls={cell.calls} refused={cell.refused} />;
  const wasOffered = isOffered(state) && !isChanged;
  return wasOffered && !cell && !usage.obstacle && <Unused />;
}

function Calls({ calls, refused }: { calls: number; refused: number }) {
  const { t } = useWording();
  const spoken = t('usage.cell.spoken', { calls, refused });
  return (
    <span className="tb-use" role="img" aria-label={spoken} title={spoken} data-refused={calls === 0 || undefined}>
      {calls > 0 ? t('usage.cell.calls', { calls }) : t('usage.cell.refused', { refused })}
    </span>
  );
}

function Unused() {
  const { t } = useWording();
  return <span className="tb-use">{t('usage.cell.unused')}</span>;
}
