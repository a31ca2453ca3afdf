import { pages, type PageEntry } from '../app/pages';
import { useWording } from '../i18n';
import { showPage } from '../state/view';
import { DropButton } from '../ui/controls';
import { Menu, MenuItem } from '../ui/Menu';

/** The window's tabs, which have no room side by side in the pane. */
export function PagePicker({ current }: { current: PageEntry }) {
  const { t } = useWording();
  // Here it has one column, and stands beside platforms, of which one is called Matrix.
  const nameOf = (page: PageEntry) => t(page === pages[0] ? 'panel.page.list' : page.label);
  return (
    <Menu
      label={t('ui.pages')}
      trigger={(props) => (
        <DropButton aria-label={t('panel.page.chosen', { page: nameOf(current) })} {...props}>
          <span className="tb-clip">{nameOf(current)}</span>
        </DropButton>
      )}
    >
      {pages.map((page) => (
        <MenuItem key={page.id} checked={page === current} onSelect={() => showPage(page.id)}>
          {nameOf(page)}
        </MenuItem>
      ))}
    </Menu>
  );
}
