import { focusManager } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

const LOOK_MS = 500;
export const POLL_MS = 3000;
const views = new Set<HTMLElement>();
let looking: number | undefined;

// Whether a view is on screen. Hermes Desktop hides a pane without unmounting it, and not every release tells a plugin
// so.
const isShown = (view: HTMLElement) => view.offsetWidth > 0 && view.checkVisibility({ visibilityProperty: true });

function look() {
  focusManager.setFocused(!document.hidden && [...views].some(isShown));
}

/** A ref for each view's root element. It makes react-query poll only while some view is on screen. */
export function watchVisibility(view: HTMLElement) {
  if (views.size === 0) looking = window.setInterval(look, LOOK_MS);
  views.add(view);
  look();
  return () => {
    views.delete(view);
    if (views.size === 0) window.clearInterval(looking);
  };
}

/**
 * Polls `ask` while a view is on screen, and gives its latest answer. It is for screens without a board, and so without
 * react-query. Calls never overlap.
 */
export function usePolled<Answer>(ask: () => Promise<Answer>) {
  const [answer, setAnswer] = useState<Answer>();
  useEffect(() => {
    let waiting: Promise<unknown> | undefined;
    const poll = () =>
      (waiting ??= ask()
        .then(setAnswer)
        .finally(() => (waiting = undefined)));
    const timer = window.setInterval(() => focusManager.isFocused() && void poll(), POLL_MS);
    void poll();
    return () => window.clearInterval(timer);
  }, [ask]);
  return answer;
}
