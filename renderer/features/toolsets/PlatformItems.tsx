import { useWording } from '../../i18n';
import { MenuItem } from '../../ui/Menu';
import { useStartFrom } from './Editor';
import { compare } from './store';

/** The items of a platform's menu that make a custom toolset from it, or compare it. */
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
