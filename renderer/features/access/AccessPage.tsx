import { useState } from 'react';
import type { AccessEntry } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';
import './access.css';
import { AccessSummary } from './AccessSummary';
import { AccessTable } from './AccessTable';
import { TrySender } from './TrySender';
import { useAudit, type PickedCell } from './useAudit';
import { WayPane } from './WayPane';

export function AccessPage() {
  const { t } = useWording();
  const { audit, draft } = useAudit();
  const [chosen, choose] = useState<PickedCell>();
  const [trying, setTrying] = useState<{ from?: AccessEntry }>();
  if (!audit) return null;

  const { entries, bots } = audit;
  const worst = entries.find(({ key }) => key === audit.worst);
  const worstCell = worst && { key: worst.key, power: worst.powers[0]?.power };
  // The page starts on the worst cell and then stays there, so that the pane shows the result once the user closes that
  // way in.
  if (!chosen && worstCell) choose(worstCell);
  const picked = entries.some(({ key }) => key === chosen?.key) ? chosen : undefined;
  return (
    <div className="tb-access">
      <div className="tb-access-main">
        <h2 className="tb-unseen">{t('access.page')}</h2>
        <AccessSummary
          audit={audit}
          isDrafted={draft.length > 0}
          onShow={worstCell && worstCell.key !== picked?.key ? () => choose(worstCell) : undefined}
        />
        <div className="tb-access-scroll">
          <AccessTable entries={entries} picked={picked} onPick={choose} />
        </div>
      </div>
      <section className="tb-stack tb-side-pane" aria-label={t('access.pane')} tabIndex={0}>
        {picked ? (
          <WayPane picked={picked} onPick={choose} onTry={(from) => setTrying({ from })} />
        ) : (
          <>
            <p className="tb-soft">{t('access.pane.empty')}</p>
            <div>{bots.length > 0 && <Button onClick={() => setTrying({})}>{t('access.try')}</Button>}</div>
          </>
        )}
      </section>
      {trying && <TrySender bots={bots} from={trying.from} onClose={() => setTrying(undefined)} />}
    </div>
  );
}
