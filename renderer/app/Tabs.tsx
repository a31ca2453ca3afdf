import { useWording } from '../i18n';
import { showPage, useView } from '../state/view';
import { pages } from './pages';

export function usePage() {
  const current = useView((view) => view.page);
  return pages.find(({ id }) => id === current) ?? pages[0];
}

export function Tabs() {
  const { t } = useWording();
  const current = usePage();
  return (
    <nav className="tb-tabs" aria-label={t('ui.pages')}>
      {pages.map(({ id, label, Hint }) => (
        <button
          key={id}
          type="button"
          aria-current={id === current.id ? 'page' : undefined}
          onClick={() => showPage(id)}
        >
          {t(label)} {Hint && <Hint />}
        </button>
      ))}
    </nav>
  );
}
