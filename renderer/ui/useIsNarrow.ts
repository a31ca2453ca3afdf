import { createContext, use, useSyncExternalStore } from 'react';

/** A small window, or one that is zoomed in. The style sheets name the same width. */
export const NARROW_PX = 760;
const narrow = matchMedia(`(width < ${NARROW_PX}px)`);

/** For a view that has only a part of its window. */
export const IsNarrow = createContext<boolean | undefined>(undefined);

function subscribe(onChange: () => void) {
  narrow.addEventListener('change', onChange);
  return () => narrow.removeEventListener('change', onChange);
}

export function useIsNarrow() {
  const isWindowNarrow = useSyncExternalStore(subscribe, () => narrow.matches);
  return use(IsNarrow) ?? isWindowNarrow;
}
