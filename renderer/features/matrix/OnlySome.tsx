import { createContext, use, type ReactNode } from 'react';
import type { Preview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { usePreview } from '../../state/queries';

const Columns = createContext<Preview['columns'] | undefined>(undefined);

/** Reads the preview once for all the cells inside it. */
export function WithOnlySome({ children }: { children: ReactNode }) {
  return <Columns value={usePreview().answer?.preview.columns}>{children}</Columns>;
}

/** Beside a tick in a chat's column, when the limits of everyone else keep that tool from most people there. */
export function OnlySome({ column, index }: { column: string; index: number }) {
  const { t } = useWording();
  const marked = use(Columns)?.[column]?.conditions.onlySome;
  if (!marked?.indexes.includes(index)) return null;
  const who = marked.hasLists ? 'some' : 'owners';
  const meaning = t('cell.only-some.meaning', { who });
  return (
    <span className="tb-only-some" role="img" aria-label={meaning} title={meaning}>
      {t('cell.only-some', { who })}
    </span>
  );
}
