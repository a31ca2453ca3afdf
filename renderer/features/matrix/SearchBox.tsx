import type { Ref } from 'react';
import { useWording } from '../../i18n';
import { searchFor, useView } from '../../state/view';
import { Icon } from '../../ui/Icon';

export function SearchBox({ ref }: { ref?: Ref<HTMLInputElement> }) {
  const { t } = useWording();
  const search = useView((view) => view.search);
  return (
    <label className="tb-search">
      <Icon name="search" />
      <input
        ref={ref}
        type="search"
        value={search}
        spellCheck={false}
        aria-label={t('ui.search.label')}
        placeholder={t('ui.search.label')}
        onChange={(event) => searchFor(event.target.value)}
        onKeyDown={(event) => {
          if (event.key !== 'ArrowDown' && event.key !== 'Enter') return;
          event.preventDefault();
          event.currentTarget.closest('.tb-root')?.querySelector<HTMLElement>('.tb-grid [tabindex="0"]')?.focus();
        }}
      />
    </label>
  );
}
