import type { Audit } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { Button } from '../../ui/controls';
import { CloseOpenWays } from './CloseOpenWays';

interface SummaryProps {
  audit: Audit;
  isDrafted: boolean;
  /** Picks the row that the headline is about. Absent while that row is picked. */
  onShow?: () => void;
}

/** States the worst way in, in one sentence. The button that closes it is in the side pane, beside the reasons. */
export function AccessSummary({ audit, isDrafted, onShow }: SummaryProps) {
  const { t } = useWording();
  return (
    <div className="tb-cluster tb-worst" data-tone={audit.tone}>
      <p role="status">
        <strong>{t(audit.headline)}</strong> {audit.rest && t(audit.rest)} {isDrafted && t('access.drafted')}
      </p>
      {onShow && <Button onClick={onShow}>{t('access.show')}</Button>}
      <CloseOpenWays audit={audit} />
    </div>
  );
}
