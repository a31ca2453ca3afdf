import { useEffect, useRef, useState } from 'react';
import type { ReadyBoard } from '../../shared/contract/views';
import { CapabilityChips } from '../features/capabilities';
import { DraftBar } from '../features/draft';
import { LegendButton, SearchBox, StatusButton } from '../features/matrix';
import { PluginChip } from '../features/plugin';
import { Why } from '../features/why';
import { useWording } from '../i18n';
import { useDraft } from '../state/draft';
import { usePreview } from '../state/queries';
import { labelsOf } from '../state/surfaces';
import { useView } from '../state/view';
import { Button, IconButton } from '../ui/controls';
import { useIsNarrow } from '../ui/useIsNarrow';
import { useDesktop } from './desktop';
import { Frame } from './Frame';
import { LanguageMenu } from './LanguageMenu';
import './pane.css';
import { SurfacePicker, useSurface } from './SurfacePicker';
import { ToolList } from './ToolList';

/** One platform at a time, beside the chat. */
export function PaneView() {
  const { t } = useWording();
  const { hidePane } = useDesktop();
  return (
    <Frame
      className="tb-pane"
      label={t('panel.pane')}
      tools={(board) => (
        <>
          {board && <SurfacePicker board={board} />}
          {board?.place.profile && (
            <span className="tb-pane-profile tb-hint tb-clip" title={board.place.configPath}>
              {t('panel.profile', { name: board.place.profile })}
            </span>
          )}
          <LanguageMenu />
          <IconButton icon="cross" label={t('panel.hide')} onClick={hidePane} />
        </>
      )}
      footer={(board) => <Footer board={board} />}
    >
      {(board) => <Pane board={board} />}
    </Frame>
  );
}

function Pane({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const surface = useSurface(board);
  const { answer } = usePreview();
  const target = useView((view) => view.focus?.target);
  const isNarrow = useIsNarrow();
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

  const chips = (
    <>
      <CapabilityChips />
      {board.plugin.state !== 'loaded' && <PluginChip board={board} />}
    </>
  );
  return (
    <>
      {!isNarrow && <div className="tb-pane-status">{chips}</div>}
      <div className="tb-pane-find">
        {isNarrow && <StatusButton>{chips}</StatusButton>}
        <SearchBox />
        <LegendButton asIcon>
          <code className="tb-soft">{board.place.configPath}</code>
        </LegendButton>
      </div>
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

function Footer({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const { openMatrix } = useDesktop();
  const { key } = useSurface(board);
  const column = usePreview().answer?.preview.columns[key];
  const hasHistory = useDraft(({ draft, past, future }) => draft.length + past.length + future.length > 0);
  return (
    <>
      {hasHistory && <DraftBar board={board} />}
      <div className="tb-pane-totals">
        <div className="tb-soft">
          {column && <p>{t('panel.totals', { tools: column.tools, tokens: column.tokens })}</p>}
          {column && column.deferred > 0 && (
            <p title={t('ui.column.deferredHint', { count: column.deferred })}>
              {t('panel.deferred', { count: column.deferred })}
            </p>
          )}
        </div>
        <Button onClick={openMatrix}>{t('panel.open-matrix')}</Button>
      </div>
    </>
  );
}
