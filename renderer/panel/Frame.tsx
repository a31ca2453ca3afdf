import { useEffect, useId, type KeyboardEvent, type ReactNode } from 'react';
import styles from 'virtual:panel-styles';
import { create } from 'zustand';
import type { ReadyBoard } from '../../shared/contract/views';
import { commandOf, runCommand } from '../app/useShortcuts';
import { WhatIfBanner } from '../features/capabilities';
import { LastOutcome, ReadOnlyBanner } from '../features/draft';
import { LockDialog, ReviewDialog } from '../features/review';
import { BrokenScreen } from '../features/start';
import { UnusedDialog } from '../features/usage';
import { useWording } from '../i18n';
import { ClientProvider } from '../state/context';
import { useBoard } from '../state/queries';
import { Sync } from '../state/Sync';
import { closeLock, closeReview } from '../state/view';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { keepFocus } from '../ui/keepFocus';
import { useConnection } from './connection';
import { useDesktop } from './desktop';
import { useFollowedLanguage } from './LanguageMenu';
import { OutageNotice } from './OutageNotice';
import { ReadOnly } from './ReadOnly';
import { watchVisibility } from './visibility';

/** The pane and the matrix can be on screen together. The one used last shows the review and the outcome. */
const useLastUsed = create<{ readonly view?: string }>(() => ({}));

interface FrameProps {
  className?: string;
  label: string;
  /** Controls after the title, with and without a board. */
  tools: (board?: ReadyBoard) => ReactNode;
  children: (board: ReadyBoard) => ReactNode;
  /** Under the outcome of the last step. */
  footer: (board: ReadyBoard) => ReactNode;
}

/** What the pane and the matrix have in common: styles, language, keys, and the states without a board. */
export function Frame(props: FrameProps) {
  const id = useId();
  const { t, language } = useWording();
  const connection = useConnection();
  const { open, outage } = connection;
  const { connector } = useDesktop();
  const markUsed = () => useLastUsed.setState({ view: id });

  useFollowedLanguage();
  useEffect(() => {
    if (!connection.open && !connection.outage) void connector.check();
  }, [connection, connector]);

  return (
    <section
      ref={watchView}
      className={`tb-root tb-hosted ${props.className ?? ''}`}
      lang={language}
      dir="ltr"
      aria-label={props.label}
      onPointerDownCapture={markUsed}
      onFocusCapture={markUsed}
      onKeyDown={open && runShortcut}
    >
      <style>{styles}</style>
      {open ? (
        <ClientProvider key={open.id} client={open.client}>
          <ErrorBoundary>
            <Sync />
            <Board {...props} id={id} />
          </ErrorBoundary>
        </ClientProvider>
      ) : (
        <>
          <Top>{props.tools()}</Top>
          {outage ? <ReadOnly outage={outage} /> : <p className="tb-connecting tb-soft">{t('panel.connecting')}</p>}
        </>
      )}
    </section>
  );
}

function watchView(view: HTMLElement) {
  const stops = [watchVisibility(view), keepFocus(view)];
  return () => stops.forEach((stop) => stop());
}

/** Only keys pressed inside a view: the rest of the page is the host's. */
function runShortcut(event: KeyboardEvent<HTMLElement>) {
  const command = commandOf(event.nativeEvent);
  if (!command) return;
  event.preventDefault();
  event.stopPropagation();
  runCommand(command, event.currentTarget);
}

function Top({ children }: { children: ReactNode }) {
  const { t } = useWording();
  return (
    <div className="tb-hosted-top">
      <h2>{t('ui.name')}</h2>
      {children}
    </div>
  );
}

function Board({ id, tools, children, footer }: FrameProps & { id: string }) {
  const board = useBoard();
  const outage = useConnection((connection) => connection.outage);
  const isLastUsed = useLastUsed(({ view }) => view === id);
  const isUnclaimed = useLastUsed(({ view }) => view === undefined);
  // An outcome can come before any click.
  useEffect(() => {
    if (isUnclaimed) useLastUsed.setState({ view: id });
  }, [isUnclaimed, id]);
  useEffect(() => () => useLastUsed.setState(({ view }) => ({ view: view === id ? undefined : view })), [id]);
  useEffect(() => (isLastUsed ? closeReview : undefined), [isLastUsed]);
  useEffect(() => (isLastUsed ? closeLock : undefined), [isLastUsed]);

  if (board?.kind !== 'ready') {
    return (
      <>
        <Top>{tools()}</Top>
        {outage && <OutageNotice banner outage={outage} />}
        {board && <BrokenScreen board={board} />}
      </>
    );
  }
  return (
    <>
      <Top>{tools(board)}</Top>
      {outage && <OutageNotice banner outage={outage} />}
      <ReadOnlyBanner board={board} />
      <WhatIfBanner />
      {children(board)}
      {isLastUsed && <LastOutcome />}
      {footer(board)}
      {isLastUsed && <LockDialog board={board} />}
      {isLastUsed && <UnusedDialog />}
      {isLastUsed && <ReviewDialog board={board} outage={outage && <OutageNotice outage={outage} />} />}
    </>
  );
}
