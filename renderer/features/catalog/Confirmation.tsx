import type { Difference, HermesStatus } from '../../../shared/contract/hermes';
import { useWording } from '../../i18n';
import { useBoard } from '../../state/queries';
import { capitalised, titleOf } from '../../state/columns';
import { Button } from '../../ui/controls';
import { Few, Names } from '../../ui/Few';
import { Notes, Notice } from '../../ui/Notice';

function DifferenceCard({ difference }: { difference: Difference }) {
  const { t } = useWording();
  const board = useBoard();
  const columns = board?.kind === 'ready' ? board.platforms : [];
  return (
    <div className="tb-card tb-effect">
      <strong>{capitalised(t('text', { text: titleOf(difference.columns, columns) }))}</strong>
      {(['more', 'fewer'] as const)
        .filter((side) => difference[side].length > 0)
        .map((side) => (
          <div key={side} className="tb-difference" data-tone={side === 'more' ? 'warning' : 'quiet'}>
            <span>{t(`hermes.${side}`)}</span>
            <Names names={difference[side]} />
          </div>
        ))}
    </div>
  );
}

export function Confirmation({ status, onAsk }: { status: HermesStatus; onAsk: () => void }) {
  const { t, rich } = useWording();
  const { obstacle, state, differences, unloaded, leftOut, failure, asking, maySyncPackages } = status;
  if (obstacle) return <p className="tb-soft">{rich(obstacle)}</p>;
  return (
    <>
      <p>{t(`hermes.state.${state}`)}</p>
      {differences.length > 0 && (
        <div className="tb-effects">
          <Few limit={3}>
            {differences.map((difference) => (
              <DifferenceCard key={difference.columns.join()} difference={difference} />
            ))}
          </Few>
        </div>
      )}
      {unloaded.length > 0 && <Notice tone="warning">{t('hermes.unloaded', { plugins: unloaded })}</Notice>}
      <Notes notes={leftOut.map((message) => ({ tone: 'warning', message }))} />
      {failure && !asking && (
        <Notice tone="warning" role="alert">
          {rich(failure)}
        </Notice>
      )}
      <div className="tb-cluster">
        <Button
          variant={state === 'unasked' || state === 'outdated' ? 'primary' : undefined}
          disabled={asking}
          onClick={onAsk}
        >
          {t(asking ? 'hermes.label.asking' : state === 'unasked' ? 'hermes.ask' : 'hermes.ask-again')}
        </Button>
      </div>
      <p className="tb-hint">{t('hermes.what-it-does', { syncs: String(maySyncPackages) })}</p>
    </>
  );
}
