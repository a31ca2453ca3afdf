import { useCallback, useEffect, useState, type KeyboardEvent, type ReactNode } from 'react';
import styles from 'virtual:panel-styles';
import type { ReadyBoard } from '../../shared/contract/views';
import type { PageEntry } from '../app/pages';
import { commandOf, runCommand } from '../app/useShortcuts';
import { Dialogs, Workspace } from '../app/Workspace';
import { LastOutcome } from '../features/draft';
import { BrokenScreen } from '../features/start';
import { useWording } from '../i18n';
import { ClientProvider } from '../state/context';
import { useBoard } from '../state/queries';
import { Sync } from '../state/Sync';
import { closeLock, closeReview } from '../state/view';
import { ErrorBoundary } from '../ui/ErrorBoundary';
import { keepFocus } from '../ui/keepFocus';
import { IsNarrow, NARROW_PX } from '../ui/useIsNarrow';
import { useConnection } from './connection';
import { useDesktop } from './desktop';
import { useFollowedLanguage } from './LanguageMenu';
import { OutageNotice } from './OutageNotice';
import { ReadOnly } from './ReadOnly';
import { useLastUsed, type ViewKind } from './views';
import { watchVisibility } from './visibility';

interface FrameProps {
  kind: ViewKind;
  label: string;
  page: PageEntry;
  /** The controls after the title. `board` is undefined while there is no board. */
  tools: (board?: ReadyBoard) => ReactNode;
  /** Drawn above the banners. */
  header?: (board: ReadyBoard) => ReactNode;
  /** Drawn at the bottom, under the outcome of the last step. */
  footer: (board: ReadyBoard) => ReactNode;
}

/** What the pane and the main view have in common: styles, language, keys, and the states without a board. */
export function Frame(props: FrameProps) {
  const { t, language } = useWording();
  const connection = useConnection();
  const { open, outage } = connection;
  const { connector } = useDesktop();
  const { isLastUsed, onUse } = useLastUsed(props.kind);
  const [isNarrow, setNarrow] = useState(props.kind === 'pane');
  const ref = useCallback((view: HTMLElement) => watchView(view, setNarrow), []);

  useFollowedLanguage();
  useEffect(() => {
    if (!connection.open && !connection.outage) void connector.check();
  }, [connection, connector]);

  return (
    <section
      ref={ref}
      className={props.kind === 'pane' ? 'tb-root tb-hosted tb-pane' : 'tb-root tb-hosted'}
      lang={language}
      dir="ltr"
      aria-label={props.label}
      onPointerDownCapture={onUse}
      onFocusCapture={onUse}
      onKeyDown={open && runShortcut}
    >
      <style>{styles}</style>
      {open ? (
        <ClientProvider key={open.id} client={open.client}>
          <ErrorBoundary>
            <Sync />
            <IsNarrow value={isNarrow}>
              <Board {...props} isLastUsed={isLastUsed} />
            </IsNarrow>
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

function watchView(view: HTMLElement, setNarrow: (isNarrow: boolean) => void) {
  const sizes = new ResizeObserver(() => view.clientWidth > 0 && setNarrow(view.clientWidth < NARROW_PX));
  sizes.observe(view);
  const stops = [watchVisibility(view), keepFocus(view), () => sizes.disconnect()];
  return () => stops.forEach((stop) => stop());
}

/** Runs a shortcut that was pressed inside one of our views. Keys in the rest of the page belong to Hermes Desktop. */
function runShortcut(event: KeyboardEvent<HTMLElement>) {
  const command = commandOf(event.nativeEvent);
  // Hermes Desktop handles each key first, and prevents the default of those that it uses itself.
  if (!command || event.defaultPrevented) return;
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

function Board({ page, tools, header, footer, isLastUsed }: FrameProps & { isLastUsed: boolean }) {
  const board = useBoard();
  const outage = useConnection((connection) => connection.outage);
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
      {header?.(board)}
      {outage && <OutageNotice banner outage={outage} />}
      <Workspace board={board} page={page} />
      {isLastUsed && <LastOutcome />}
      {footer(board)}
      {isLastUsed && <Dialogs board={board} outage={outage && <OutageNotice outage={outage} />} />}
    </>
  );
}
