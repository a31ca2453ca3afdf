import { createContext, use, useSyncExternalStore } from 'react';

/**
 * A window below this width, or one zoomed in that far, gets the narrow layout. The style sheets use the same number.
 */
export const NARROW_PX = 760;
const narrow = matchMedia(`(width < ${NARROW_PX}px)`);

/** Lets a view that fills only part of its window, such as the side panel, say whether it is narrow itself. */
export const IsNarrow = createContext<boolean | undefined>(undefined);

function subscribe(onChange: () => void) {
  narrow.addEventListener('change', onChange);
  return () => narrow.removeEventListener('change', onChange);
}

export function useIsNarrow() {
  const isWindowNarrow = useSyncExternalStore(subscribe, () => narrow.matches);
  return use(IsNarrow) ?? isWindowNarrow;
}
