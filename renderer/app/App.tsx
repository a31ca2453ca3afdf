import { useEffect, type ReactNode } from 'react';
import type { BoardView } from '../../shared/contract/views';
import { DraftBar, LastOutcome } from '../features/draft';
import { SearchBox } from '../features/matrix';
import { AppearanceMenu, PlaceMenu } from '../features/place';
import { BrokenScreen, FirstScreen } from '../features/start';
import { useWording } from '../i18n';
import { useBackend } from '../state/context';
import { useBoard } from '../state/queries';
import { Sync } from '../state/Sync';
import { useView } from '../state/view';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { keepFocus } from '../ui/keepFocus';
import './app.css';
import { pageNamed, Tabs } from './Tabs';
import { useShortcuts } from './useShortcuts';
import { Dialogs, Workspace } from './Workspace';

export function App() {
  const { language } = useWording();
  useEffect(() => void (document.documentElement.lang = language), [language]);
  return (
    <div ref={keepFocus} className="tb-root tb-window">
      <ErrorBoundary Frame={Landmarks}>
        <Sync />
        <Window />
      </ErrorBoundary>
    </div>
  );
}

function Landmarks({ controls, children }: { controls?: ReactNode; children: ReactNode }) {
  const { t } = useWording();
  return (
    <>
      <header className="tb-top">
        <h1>{t('ui.name')}</h1>
        {controls}
      </header>
      <main className="tb-main">{children}</main>
    </>
  );
}

function Window() {
  const { shell } = useBackend();
  const board = useBoard();
  const usable = board?.kind === 'ready' && board.exists ? board : undefined;
  const page = pageNamed(useView((view) => view.page));
  useShortcuts(usable !== undefined);

  const controls = (
    <>
      {board && shell && <PlaceMenu place={board.place} shell={shell} />}
      {usable && <Tabs current={page} />}
      {usable && <SearchBox />}
      {shell && <AppearanceMenu />}
    </>
  );
  return (
    <>
      <Landmarks controls={controls}>
        {usable ? <Workspace board={usable} page={page} /> : board && <NoWorkspace board={board} />}
        <LastOutcome />
      </Landmarks>
      {usable && <DraftBar board={usable} />}
      {usable && <Dialogs board={usable} />}
    </>
  );
}

const NoWorkspace = ({ board }: { board: BoardView }) =>
  board.kind === 'broken' ? <BrokenScreen board={board} /> : <FirstScreen place={board.place} />;
