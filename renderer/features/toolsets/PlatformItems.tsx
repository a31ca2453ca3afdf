import { useWording } from '../../i18n';
import { MenuItem } from '../../ui/Menu';
import { useStartFrom } from './Editor';
import { compare } from './store';

/** For the menu of a platform's column. */
export function PlatformItems({ column }: { column: string }) {
  const { t } = useWording();
  const startFrom = useStartFrom();
  return (
    <>
      <MenuItem onSelect={() => startFrom(column)}>{t('custom.from')}</MenuItem>
      <MenuItem onSelect={() => compare({ kind: 'platform', name: column })}>{t('compare.open')}</MenuItem>
    </>
  );
}
