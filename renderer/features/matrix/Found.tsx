import { useWording } from '../../i18n';
import { useView } from '../../state/view';
import type { Line } from './lines';

/** Announces what a search finds, and shows it when that is nothing. */
export function Found({ lines }: { lines: readonly Line[] }) {
  const { t } = useWording();
  const search = useView((view) => view.search.trim());
  return (
    <p role="status" className={lines.length === 0 ? 'tb-no-match' : 'tb-unseen'}>
      {search && t('ui.search.found', { search, count: lines.filter(({ kind }) => kind !== 'group').length })}
    </p>
  );
}
