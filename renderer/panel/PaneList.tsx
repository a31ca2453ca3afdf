import { useEffect, useRef, useState } from 'react';
import type { ReadyBoard } from '../../shared/contract/views';
import { SearchBox } from '../features/matrix';
import { UsagePicker } from '../features/usage';
import { Why } from '../features/why';
import { useWording } from '../i18n';
import { usePreview } from '../state/queries';
import { labelsOf, viewOf } from '../state/surfaces';
import { useView } from '../state/view';
import { IconButton } from '../ui/controls';
import { useSurface } from './SurfacePicker';
import { ToolList } from './ToolList';

/** The pane's matrix: one column at a time. */
export function PaneList({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const surface = useSurface(board);
  const { answer } = usePreview();
  const target = useView((view) => view.focus?.target);
  const [isExplaining, setExplaining] = useState(false);
  const listRef = useRef<HTMLDivElement>(null);

  const tabStop = () => listRef.current?.querySelector<HTMLElement>('[tabindex="0"]');
  // The explanation takes room from the list, and could cover the very row that it is about.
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
        <SearchBox column={surface.key} />
        <UsagePicker />
      </div>
      {surface.part && (
        <p className="tb-hint tb-pane-note">
          {t('part.about', { kind: surface.part.kind, platform: viewOf(surface.part.platform, board).label })}
        </p>
      )}
      {surface.sharesListWith.length > 0 && (
        <p className="tb-hint tb-pane-note">
          {t('panel.shared', { platforms: labelsOf(surface.sharesListWith, board.surfaces) })}
        </p>
      )}
      <div
        className="tb-pane-body"
        onKeyDown={(event) => {
          if (event.key !== 'Escape' || !isExplaining) return;
          event.stopPropagation();
          stopExplaining();
        }}
      >
        {answer && <ToolList {...answer} ref={listRef} surface={surface} onExplain={() => setExplaining(true)} />}
        {isExplaining && target && (
          <section className="tb-pane-why" aria-label={t('ui.why.label')}>
            <IconButton icon="cross" label={t('panel.why.close')} onClick={stopExplaining} />
            <div key={target.name} tabIndex={0}>
              <Why board={board} target={target} column={surface.key} />
            </div>
          </section>
        )}
      </div>
    </>
  );
}
