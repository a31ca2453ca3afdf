import { useState, type ReactNode } from 'react';
import { useWording } from '../i18n';
import { Button } from './controls';
import './lists.css';

/** The first few of a long list, and a button for the rest. */
export function Few({ limit, children }: { limit: number; children: readonly ReactNode[] }) {
  const { t } = useWording();
  const [all, setAll] = useState(false);
  if (children.length <= limit + 1) return children;
  return (
    <>
      {all ? children : children.slice(0, limit)}
      <Button variant="link" aria-expanded={all} onClick={() => setAll(!all)}>
        {all ? t('ui.showFewer') : t('ui.showMore', { count: children.length - limit })}
      </Button>
    </>
  );
}

export function Names({ names, limit = 12 }: { names: readonly string[]; limit?: number }) {
  return (
    <div className="tb-cluster tb-names">
      <Few limit={limit}>
        {names.map((name) => (
          <code key={name}>{name}</code>
        ))}
      </Few>
    </div>
  );
}
