import type { ReadyBoard } from '../../shared/contract/views';
import { pages } from '../app/pages';
import { CapabilityChips } from '../features/capabilities';
import { CatalogPicker } from '../features/catalog';
import { DraftBar } from '../features/draft';
import { GatewayChip, StatusButton } from '../features/matrix';
import { PluginChip } from '../features/plugin';
import { useWording } from '../i18n';
import { useDraft } from '../state/draft';
import { usePreview } from '../state/queries';
import { Button, IconButton } from '../ui/controls';
import { Counts } from './Counts';
import { useDesktop } from './desktop';
import { Frame } from './Frame';
import { LanguageMenu } from './LanguageMenu';
import { PagePicker } from './PagePicker';
import './pane.css';
import { PaneList } from './PaneList';
import { SurfacePicker, useSurface } from './SurfacePicker';
import { usePage } from './views';

/** Every page, beside the chat. */
export function PaneView() {
  const { t } = useWording();
  const { hidePane } = useDesktop();
  const page = usePage('pane');
  const isList = page === pages[0];
  return (
    <Frame
      kind="pane"
      label={t('panel.pane')}
      page={isList ? { ...page, Content: PaneList } : page}
      tools={(board) => (
        <>
          {board && <PagePicker current={page} />}
          {board && isList && <SurfacePicker board={board} />}
          {board?.place.profile && (
            <span className="tb-pane-profile tb-hint tb-clip" title={board.place.configPath}>
              {t('panel.profile', { name: board.place.profile })}
            </span>
          )}
          <LanguageMenu />
          <IconButton icon="cross" label={t('panel.hide')} onClick={hidePane} />
        </>
      )}
      header={(board) => <Status board={board} />}
      footer={(board) => <Footer board={board} page={page.id} />}
    />
  );
}

function Status({ board }: { board: ReadyBoard }) {
  return (
    <div className="tb-pane-status">
      <Counts />
      <StatusButton>
        <CapabilityChips />
        <PluginChip board={board} />
        <GatewayChip board={board} />
        <CatalogPicker catalog={board.catalog} />
      </StatusButton>
    </div>
  );
}

function Footer({ board, page }: { board: ReadyBoard; page: string }) {
  const { t } = useWording();
  const { openPage } = useDesktop();
  const { key } = useSurface(board);
  const columns = usePreview().answer?.preview.columns;
  const isList = page === pages[0].id;
  const column = isList ? columns?.[key] : undefined;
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
        <Button onClick={() => openPage(page)}>{t(isList ? 'panel.open-matrix' : 'panel.open-page')}</Button>
      </div>
    </>
  );
}
