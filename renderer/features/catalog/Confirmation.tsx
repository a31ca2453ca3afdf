import type { Difference, HermesStatus } from '../../../shared/contract/hermes';
import { useWording } from '../../i18n';
import { useBoard } from '../../state/queries';
import { fewLabelsOf } from '../../state/surfaces';
import { Button } from '../../ui/controls';
import { Few, Names } from '../../ui/Few';

const NAMED_SURFACES = 4;

function DifferenceCard({ difference }: { difference: Difference }) {
  const { t } = useWording();
  const board = useBoard();
  const surfaces = board?.kind === 'ready' ? board.surfaces : [];
  return (
    <div className="tb-effect">
      <strong>{t('text', { text: fewLabelsOf(difference.surfaces, surfaces, NAMED_SURFACES) })}</strong>
      {(['more', 'fewer'] as const)
        .filter((side) => difference[side].length > 0)
        .map((side) => (
          <div key={side} className="tb-effect-tools" data-tone={side === 'more' ? 'warning' : 'quiet'}>
            <span>{t(`hermes.${side}`)}</span>
            <Names names={difference[side]} />
          </div>
        ))}
    </div>
  );
}

export function Confirmation({ status, onAsk }: { status: HermesStatus; onAsk: () => void }) {
  const { t, rich } = useWording();
  const { installation, obstacle, state, differences, unloaded, failure, asking } = status;
  const version = installation?.version;
  const place = installation && (
    <p className="tb-catalog-place">
      {version ? t('hermes.version', { version }) : t('hermes.no-version')}
      <code className="tb-soft">{installation.folder}</code>
    </p>
  );
  if (obstacle)
    return (
      <>
        {place}
        <p className="tb-soft">{rich(obstacle)}</p>
      </>
    );

  return (
    <>
      {place}
      <p>{t(`hermes.state.${state}`)}</p>
      {differences.length > 0 && (
        <div className="tb-effects">
          <Few limit={3}>
            {differences.map((difference) => (
              <DifferenceCard key={difference.surfaces.join()} difference={difference} />
            ))}
          </Few>
        </div>
      )}
      {unloaded.length > 0 && <p className="tb-catalog-warning">{t('hermes.unloaded', { plugins: unloaded })}</p>}
      {failure && !asking && (
        <p className="tb-catalog-warning" role="alert">
          {rich(failure)}
        </p>
      )}
      <div className="tb-cluster">
        {/* Not `disabled`, which would drop the keyboard's focus. */}
        <Button
          variant={state === 'unasked' || state === 'outdated' ? 'primary' : undefined}
          aria-disabled={asking}
          onClick={onAsk}
        >
          {t(asking ? 'hermes.label.asking' : state === 'unasked' ? 'hermes.ask' : 'hermes.ask-again')}
        </Button>
      </div>
      <p className="tb-catalog-hint">{t('hermes.what-it-does')}</p>
    </>
  );
}
