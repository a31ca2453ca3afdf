import { pages, type PageEntry } from '../app/pages';
import { useWording } from '../i18n';
import { showPage } from '../state/view';
import { DropMenu, MenuItem } from '../ui/Menu';

/** A menu of the pages. It replaces the window's tabs, which do not fit in the pane. */
export function PagePicker({ current }: { current: PageEntry }) {
  const { t } = useWording();
  // The pane does not call its first page "Matrix": it has one column, and Matrix is also a platform in the menu beside
  // it.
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
