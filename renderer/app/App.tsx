import { useEffect, type ReactNode } from 'react';
import type { BoardView, ReadyBoard } from '../../shared/contract/views';
import { WhatIfBanner } from '../features/capabilities';
import { AskBanner } from '../features/catalog';
import { DraftBar, LastOutcome, ReadOnlyBanner } from '../features/draft';
import { DriftBanner } from '../features/history';
import { SearchBox } from '../features/matrix';
import { PlaceMenu } from '../features/place';
import { LockDialog, ReviewDialog } from '../features/review';
import { BrokenScreen, ExampleBanner, FirstScreen } from '../features/start';
import { ToolsetDialogs } from '../features/toolsets';
import { UnusedDialog } from '../features/usage';
import { useWording } from '../i18n';
import { HasPages, useBackend } from '../state/context';
import { useBoard } from '../state/queries';
import { Sync } from '../state/Sync';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { keepFocus } from '../ui/keepFocus';
import './app.css';
import { Tabs, usePage } from './Tabs';
import { useShortcuts } from './useShortcuts';

export function App() {
  const { language } = useWording();
  useEffect(() => void (document.documentElement.lang = language), [language]);
  return (
    <div ref={keepFocus} className="tb-root tb-window">
      <ErrorBoundary Frame={Landmarks}>
        <Sync />
        <HasPages value>
          <Window />
        </HasPages>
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
  useShortcuts(usable !== undefined);

  const controls = (
    <>
      {board && shell && <PlaceMenu place={board.place} shell={shell} />}
      {usable && <Tabs />}
      {usable && <SearchBox />}
    </>
  );
  return (
    <>
      <Landmarks controls={controls}>
        {usable ? <Workspace board={usable} /> : board && <NoWorkspace board={board} />}
        <LastOutcome />
      </Landmarks>
      {usable && <DraftBar board={usable} />}
      {usable && <LockDialog board={usable} />}
      {usable && <UnusedDialog />}
      {usable && <ReviewDialog board={usable} />}
      {usable && <ToolsetDialogs board={usable} />}
    </>
  );
}

function Workspace({ board }: { board: ReadyBoard }) {
  const { Content } = usePage();
  return (
    <>
      <ReadOnlyBanner board={board} />
      {board.place.example && <ExampleBanner />}
      <DriftBanner board={board} />
      <AskBanner />
      <WhatIfBanner />
      <Content board={board} />
    </>
  );
}

const NoWorkspace = ({ board }: { board: BoardView }) =>
  board.kind === 'broken' ? <BrokenScreen board={board} /> : <FirstScreen place={board.place} />;
