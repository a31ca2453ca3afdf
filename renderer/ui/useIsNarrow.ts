import { useSyncExternalStore } from 'react';

/** A small window, or one that is zoomed in. The style sheets name the same width. */
const narrow = matchMedia('(width < 760px)');

function subscribe(onChange: () => void) {
  narrow.addEventListener('change', onChange);
  return () => narrow.removeEventListener('change', onChange);
}

export const useIsNarrow = () => useSyncExternalStore(subscribe, () => narrow.matches);
