import type { Audit } from '../../../shared/contract/access';
import { useWording } from '../../i18n';
import { LockButton, OpenProfile } from './buttons';

/** The worst case in one sentence. */
export function AccessSummary({ audit, isDrafted }: { audit: Audit; isDrafted: boolean }) {
  const { t } = useWording();
  const worst = audit.entries.find(({ key }) => key === audit.worst);
  return (
    <div className="tb-cluster tb-worst" data-tone={worst?.alarm ?? 'good'}>
      <p role="status">
        <strong>{t(audit.headline)}</strong> {audit.rest && t(audit.rest)} {isDrafted && t('access.drafted')}
      </p>
      {worst && (worst.isOpen ? <LockButton entry={worst} /> : <OpenProfile name={worst.profile} />)}
    </div>
  );
}
