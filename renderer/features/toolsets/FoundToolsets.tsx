import { matcherFor } from '../../../shared/contract/search';
import { useWording } from '../../i18n';
import { showPage } from '../../state/view';
import { Button } from '../../ui/controls';
import { Few } from '../../ui/Few';
import { choose, useEntries } from './store';
import './toolsets.css';

export const TOOLSETS_PAGE = 'toolsets';

/** A custom toolset has no row in the matrix, so a search that finds one links to its page. */
export function FoundToolsets({ search }: { search: string }) {
  const { t } = useWording();
  const { spells } = matcherFor(search);
  const found = useEntries().filter(({ kind, name }) => kind === 'custom' && spells(name));
  if (found.length === 0) return null;

  function open(name: string) {
    choose({ kind: 'custom', name });
    showPage(TOOLSETS_PAGE);
  }

  return (
    <div className="tb-cluster tb-sets-found">
      <span className="tb-soft">{t('custom.found', { count: found.length })}</span>
      <Few limit={5}>
        {found.map(({ name }) => (
          <Button key={name} variant="link" onClick={() => open(name)}>
            <code>{name}</code>
          </Button>
        ))}
      </Few>
    </div>
  );
}
