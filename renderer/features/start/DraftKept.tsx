import { useWording } from '../../i18n';
import { useDraft } from '../../state/draft';

export function DraftKept() {
  const { t } = useWording();
  return useDraft((state) => state.draft.length > 0) && <strong>{t('ui.draftKept')}</strong>;
}
