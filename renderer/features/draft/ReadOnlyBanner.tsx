import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { Notice, Problem } from '../../ui/Notice';

export function ReadOnlyBanner({ board: { readOnly } }: { board: ReadyBoard }) {
  const { t } = useWording();
  if (!readOnly) return null;
  return (
    <Notice banner tone="warning" role="status">
      <strong>{t('ui.readOnly.title')}</strong> <Problem problem={readOnly} /> {t('ui.readOnly.hint')}
    </Notice>
  );
}
