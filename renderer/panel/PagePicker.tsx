import { pages, type PageEntry } from '../app/pages';
import { useWording } from '../i18n';
import { showPage } from '../state/view';
import { DropMenu, MenuItem } from '../ui/Menu';

/** The window's tabs, which have no room side by side in the pane. */
export function PagePicker({ current }: { current: PageEntry }) {
  const { t } = useWording();
  // Here it has one column, and stands beside platforms, of which one is called Matrix.
  const nameOf = (page: PageEntry) => t(page === pages[0] ? 'panel.page.list' : page.label);
  const chosen = nameOf(current);
  return (
    <DropMenu label={t('ui.pages')} chosen={chosen} aria-label={t('panel.page.chosen', { page: chosen })}>
      {pages.map((page) => (
        <MenuItem key={page.id} checked={page === current} onSelect={() => showPage(page.id)}>
          {nameOf(page)}
        </MenuItem>
      ))}
    </DropMenu>
  );
}
