import { useWording } from '../i18n';
import { showPage } from '../state/view';
import { pages, type PageEntry } from './pages';
import './tabs.css';

export const pageNamed = (name: string) => pages.find(({ id }) => id === name) ?? pages[0];

export function Tabs({ current }: { current: PageEntry }) {
  const { t } = useWording();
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
