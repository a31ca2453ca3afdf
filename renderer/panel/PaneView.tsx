import type { ReadyBoard } from '../../shared/contract/views';
import { pages } from '../app/pages';
import { CapabilityChips } from '../features/capabilities';
import { CatalogPicker } from '../features/catalog';
import { DraftBar } from '../features/draft';
import { GatewayChip, LegendButton, StatusButton } from '../features/matrix';
import { PluginChip } from '../features/plugin';
import { useWording } from '../i18n';
import { usePreview } from '../state/preview';
import { Button, IconButton } from '../ui/controls';
import { Counts } from './Counts';
import { useDesktop } from './desktop';
import { Frame } from './Frame';
import { LanguageMenu } from './LanguageMenu';
import { PagePicker } from './PagePicker';
import './pane.css';
import { PaneList } from './PaneList';
import { ColumnPicker, useColumn } from './ColumnPicker';
import { ProfileName } from './ProfileName';
import { usePage } from './views';

/** The narrow pane beside Hermes Desktop's chat, which can show every page. */
export function PaneView() {
  const { t } = useWording();
  const { hidePane, openPage } = useDesktop();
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
          {board && isList && <ColumnPicker board={board} />}
          {board && <ProfileName place={board.place} isShort />}
          {board && !isList && (
            <Button variant="link" onClick={() => openPage(page.id)}>
              {t('panel.open-page')}
            </Button>
          )}
          <LanguageMenu />
          <IconButton icon="cross" label={t('panel.hide')} onClick={hidePane} />
        </>
      )}
      header={(board) => <Status board={board} />}
      footer={(board) => <Footer board={board} isList={isList} />}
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

function Footer({ board, isList }: { board: ReadyBoard; isList: boolean }) {
  const { t } = useWording();
  const { openPage } = useDesktop();
  const { key } = useColumn(board);
  const column = usePreview()?.preview.columns[key];
  return (
    <>
      <DraftBar board={board} />
      {isList && (
        <div className="tb-pane-totals">
          <div className="tb-soft">
            {column && <p>{t('panel.totals', { tools: column.tools, tokens: column.tokens })}</p>}
            {column && column.deferred > 0 && (
              <p title={t('ui.column.deferredHint', { count: column.deferred })}>
                {t('panel.deferred', { count: column.deferred })}
              </p>
            )}
          </div>
          <LegendButton asIcon>
            <code className="tb-soft">{board.place.configPath}</code>
          </LegendButton>
          <Button onClick={() => openPage(pages[0].id)}>{t('panel.open-matrix')}</Button>
        </div>
      )}
    </>
  );
}
