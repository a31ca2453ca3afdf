import { focusManager } from '@tanstack/react-query';
import { useEffect, useState } from 'react';

const LOOK_MS = 500;
export const POLL_MS = 3000;
const views = new Set<HTMLElement>();
let looking: number | undefined;

// The host hides a pane without unmounting it, and not every release tells a plugin so.
const isShown = (view: HTMLElement) => view.offsetWidth > 0 && view.checkVisibility({ visibilityProperty: true });

function look() {
  focusManager.setFocused(!document.hidden && [...views].some(isShown));
}

/** A ref for each view's root. react-query polls only while one of them is on screen. */
export function watchVisibility(view: HTMLElement) {
  if (views.size === 0) looking = window.setInterval(look, LOOK_MS);
  views.add(view);
  look();
  return () => {
    views.delete(view);
    if (views.size === 0) window.clearInterval(looking);
  };
}

/** The same for a screen without a board: the latest answer. The next call waits for the last one's. */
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
