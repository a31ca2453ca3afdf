import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { lockDown } from '../../state/view';
import { MenuItem } from '../../ui/Menu';

/** The items of a column's menu that lock it down or unlock it. */
export function LockItems({ column, locked }: { column: string; locked: boolean }) {
  const { t } = useWording();
  return (
    <>
      <MenuItem hint={t('lock.open.hint')} onSelect={() => lockDown(column)}>
        {t(locked ? 'lock.open.again' : 'lock.open')}
      </MenuItem>
      {locked && <MenuItem onSelect={() => addToDraft({ kind: 'unlock', column })}>{t('lock.unlock')}</MenuItem>}
    </>
  );
}
