import { useWording } from '../../i18n';
import { useCapabilities } from '../../state/queries';
import { stopPretending, useView } from '../../state/view';
import { Button } from '../../ui/controls';
import { Notice } from '../../ui/Notice';

export function WhatIfBanner() {
  const { t } = useWording();
  const whatIf = useView((view) => view.whatIf);
  const titles = useCapabilities()?.flatMap(({ id, title }) => (whatIf.includes(id) ? [title] : [])) ?? [];
  // The region stays in the page, so that what appears in it is announced.
  return (
    <div role="status">
      {titles.length > 0 && (
        <Notice banner tone="info" buttons={<Button onClick={stopPretending}>{t('ui.whatIf.stop')}</Button>}>
          <strong>{t('ui.whatIf.title')}</strong> {t('ui.whatIf.banner', { titles })}
        </Notice>
      )}
    </div>
  );
}
