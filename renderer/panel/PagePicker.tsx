import { pages } from '../app/pages';
import type { PageEntry } from '../app/Tabs';
import { useWording } from '../i18n';
import { showPage } from '../state/view';
import { DropButton } from '../ui/controls';
import { Menu, MenuItem } from '../ui/Menu';

/** The window's tabs, which have no room side by side in the pane. */
export function PagePicker({ current }: { current: PageEntry }) {
  const { t } = useWording();
  return (
    <Menu
      label={t('ui.pages')}
      trigger={(props) => (
        <DropButton aria-label={t('panel.page.chosen', { page: t(current.label) })} {...props}>
          <span className="tb-clip">{t(current.label)}</span>
        </DropButton>
      )}
    >
      {pages.map(({ id, label }) => (
        <MenuItem key={id} checked={id === current.id} onSelect={() => showPage(id)}>
          {t(label)}
        </MenuItem>
      ))}
    </Menu>
  );
}
