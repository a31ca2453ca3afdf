import { createContext, use, type ReactNode } from 'react';
import type { Preview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { usePreview } from '../../state/queries';
import { Icon } from '../../ui/Icon';

const Columns = createContext<Preview['columns'] | undefined>(undefined);

/** Provides the preview to each `OnlySome` inside it, so that the cells need not each subscribe to the query. */
export function WithOnlySome({ children }: { children: ReactNode }) {
  return <Columns value={usePreview().answer?.preview.columns}>{children}</Columns>;
}

/**
 * A mark beside a tick in a chat's column. It appears when the limits of "Everyone else" withhold that tool, so that
 * only owners or listed people have it in that chat.
 */
export function OnlySome({ column, index }: { column: string; index: number }) {
  const { t } = useWording();
  const marked = use(Columns)?.[column]?.conditions.onlySome;
  if (!marked?.indexes.includes(index)) return null;
  const meaning = t('cell.only-some.meaning', { who: marked.hasLists ? 'some' : 'owners' });
  return (
    <span className="tb-only-some" role="img" aria-label={meaning} title={meaning}>
      <Icon name="person" />
    </span>
  );
}
