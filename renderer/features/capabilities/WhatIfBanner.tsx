import { useEffect } from 'react';
import { useWording } from '../../i18n';
import { useCapabilities } from '../../state/queries';
import { pretend, stopPretending, useView } from '../../state/view';
import { Button } from '../../ui/controls';
import { Notice } from '../../ui/Notice';

export function WhatIfBanner() {
  const { t } = useWording();
  const whatIf = useView((view) => view.whatIf);
  const chosen = useCapabilities()?.filter(({ id }) => whatIf.includes(id)) ?? [];
  const titles = chosen.flatMap(({ canPretend, title }) => (canPretend ? [title] : []));
  // Once the real thing is there, the pretence is over. It must not return if that goes again.
  const arrived = chosen.find(({ canPretend }) => !canPretend)?.id;
  useEffect(() => {
    if (arrived) pretend(arrived, false);
  }, [arrived]);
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
