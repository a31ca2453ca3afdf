import { useEffect, useId } from 'react';
import { create } from 'zustand';
import { pages } from '../app/pages';
import { pageNamed } from '../app/Tabs';
import { showPage, useView } from '../state/view';

/** Where Toolboard is drawn: the pane beside the chat, or Hermes Desktop's main area. */
export type ViewKind = 'pane' | 'main';

interface Views {
  /**
   * The view that the user used last, since both can be on screen together. It shows the dialogs and notices, and
   * `showPage` changes its page.
   */
  readonly lastUsed?: { readonly id: string; readonly kind: ViewKind };
  readonly pane: string;
  readonly main: string;
}

const useViews = create<Views>(() => ({ pane: pages[0].id, main: pages[0].id }));

export const turnTo = (kind: ViewKind, page: string) => useViews.setState({ [kind]: page });
export const usePage = (kind: ViewKind) => pageNamed(useViews((views) => views[kind]));
export const isUsedLast = (kind: ViewKind) => useViews.getState().lastUsed?.kind === kind;

useView.subscribe(({ page }, before) => {
  const { lastUsed } = useViews.getState();
  if (lastUsed && page !== before.page) turnTo(lastUsed.kind, page);
});

function markUsed(id: string, kind: ViewKind) {
  if (useViews.getState().lastUsed?.id !== id) useViews.setState({ lastUsed: { id, kind } });
  showPage(useViews.getState()[kind]);
}

export function useLastUsed(kind: ViewKind) {
  const id = useId();
  const isLastUsed = useViews(({ lastUsed }) => lastUsed?.id === id);
  const isUnclaimed = useViews(({ lastUsed }) => !lastUsed);
  // A notice can come before the user has clicked either view, so the first to mount counts as used last.
  useEffect(() => {
    if (isUnclaimed) markUsed(id, kind);
  }, [isUnclaimed, id, kind]);
  useEffect(
    () => () => useViews.setState(({ lastUsed }) => ({ lastUsed: lastUsed?.id === id ? undefined : lastUsed })),
    [id],
  );
  return { isLastUsed, onUse: () => markUsed(id, kind) };
}
