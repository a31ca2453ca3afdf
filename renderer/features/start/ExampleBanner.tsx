import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { Button } from '../../ui/controls';
import { Notice } from '../../ui/Notice';
import { openPlace } from '../place';

export function ExampleBanner() {
  const { t } = useWording();
  const { shell } = useBackend();
  const leave = shell && (
    <Button onClick={() => openPlace(shell, { kind: 'back' })}>{t('ui.place.leaveExample')}</Button>
  );
  return (
    <Notice banner tone="quiet" buttons={leave}>
      {t('ui.place.exampleHint')}
    </Notice>
  );
}
