import { useWording } from '../../i18n';
import { Badge } from '../../ui/controls';
import { useAudit } from './useAudit';

/**
 * The number of open ways in, for the Access tab. Its tooltip is the page's headline, which names the worst of them.
 */
export function AlarmCount() {
  const { t } = useWording();
  const { audit } = useAudit();
  if (!audit || audit.openWays === 0) return null;
  return (
    <span title={t(audit.headline)}>
      <Badge tone={audit.tone}>{t('access.open-ways', { count: audit.openWays })}</Badge>
    </span>
  );
}
