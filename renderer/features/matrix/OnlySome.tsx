import { useStore } from 'zustand';
import { useWording } from '../../i18n';
import { useClient } from '../../state/context';
import { Icon } from '../../ui/Icon';

/**
 * A mark beside a tick in a chat's column. It appears when the limits of "Everyone else" withhold that tool, so that
 * only owners or listed people have it in that chat.
 */
export function OnlySome({ column, index }: { column: string; index: number }) {
  const { t } = useWording();
  const marked = useStore(useClient().latestPreview, (answer) => answer?.preview.columns[column]?.conditions.onlySome);
  if (!marked?.indexes.includes(index)) return null;
  const meaning = t('cell.only-some.meaning', { who: marked.hasLists ? 'some' : 'owners' });
  return (
    <span className="tb-only-some" role="img" aria-label={meaning} title={meaning}>
      <Icon name="person" />
    </span>
  );
}
