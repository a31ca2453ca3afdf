import { useEffect, useRef, useState } from 'react';
import type { ReadyBoard, ColumnView } from '../../shared/contract/views';
import { RoutedCount } from '../features/access';
import { SearchBox } from '../features/matrix';
import { GridFacts } from '../features/matrix/GridFacts';
import { UsagePicker } from '../features/usage';
import { Why } from '../features/why';
import { useWording } from '../i18n';
import { usePreview } from '../state/preview';
import { labelsOf, viewOf } from '../state/columns';
import { isCellRevealed } from '../state/reveal';
import { useView } from '../state/view';
import { Badge, IconButton } from '../ui/controls';
import { useColumn } from './ColumnPicker';
import { ToolList } from './ToolList';

/** The pane's matrix: one column at a time. */
export function PaneList({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const column = useColumn(board);
  const answer = usePreview();
  const target = useView((view) => view.focus?.target);
  const [isExplaining, setExplaining] = useState(isCellRevealed);
  const listRef = useRef<HTMLDivElement>(null);

  const tabStop = () => listRef.current?.querySelector<HTMLElement>('[tabindex="0"]');
  // Opening the explanation shrinks the list, so scroll to keep the explained row in view.
  useEffect(() => {
    if (isExplaining) tabStop()?.closest('[role=row]')?.scrollIntoView({ block: 'nearest' });
  }, [isExplaining]);

  function stopExplaining() {
    setExplaining(false);
    tabStop()?.focus();
  }

  return (
    <>
      <div className="tb-pane-find">
        <SearchBox column={column.key} />
        <UsagePicker />
      </div>
      <Remarks board={board} column={column} excess={answer?.preview.columns[column.key]?.excess ?? 0} />
      <div
        className="tb-pane-body"
        onKeyDown={(event) => {
          if (event.key !== 'Escape' || !isExplaining) return;
          event.stopPropagation();
          stopExplaining();
        }}
      >
        <GridFacts>
          {answer && <ToolList {...answer} ref={listRef} column={column} onExplain={() => setExplaining(true)} />}
        </GridFacts>
        {isExplaining && target && (
          <section className="tb-pane-why" aria-label={t('ui.why.label')}>
            <IconButton icon="cross" label={t('panel.why.close')} onClick={stopExplaining} />
            <div key={target.name} tabIndex={0}>
              <Why board={board} target={target} column={column.key} />
            </div>
          </section>
        )}
      </div>
    </>
  );
}

/** The remarks about the pane's column that the matrix puts in a column's header. */
function Remarks({ board, column, excess }: { board: ReadyBoard; column: ColumnView; excess: number }) {
  const { t } = useWording();
  const { key, part, sharesListWith } = column;
  const platform = viewOf(part?.platform ?? key, board).label;
  return (
    <div className="tb-hint tb-pane-note">
      {sharesListWith.length > 0 && (
        <p>{t('panel.shared', { platforms: labelsOf(sharesListWith, board.platforms) })}</p>
      )}
      {part ? <p>{t('part.about', { kind: part.kind, platform })}</p> : <RoutedCount column={key} inFull />}
      {part?.state && <Badge tone="quiet">{t('part.state', { state: part.state })}</Badge>}{' '}
      {part && excess > 0 && <Badge tone="warning">{t('part.exceeds', { count: excess, platform })}</Badge>}
    </div>
  );
}
