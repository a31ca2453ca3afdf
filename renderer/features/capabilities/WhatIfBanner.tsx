import { useWording } from '../../i18n';
import { useCapabilities } from '../../state/queries';
import { stopPretending, useView } from '../../state/view';
import { Button } from '../../ui/controls';
import { Notice } from '../../ui/Notice';

export function WhatIfBanner() {
  const { t } = useWording();
  const whatIf = useView((view) => view.whatIf);
  const titles = useCapabilities()?.flatMap(({ id, title }) => (whatIf.includes(id) ? [title] : []));
  if (!titles?.length) return null;
  return (
    <Notice banner tone="info" role="status" buttons={<Button onClick={stopPretending}>{t('ui.whatIf.stop')}</Button>}>
      <strong>{t('ui.whatIf.title')}</strong> {t('ui.whatIf.banner', { titles })}
    </Notice>
  );
}
