import { create } from 'zustand';

/** The window's first frame has what it takes to start working. The rest is drawn, and asked for, right after it. */
export const useIsFirstFrame = create(() => false);

export function drawFirstFrame(draw: () => void) {
  useIsFirstFrame.setState(true);
  draw();
  requestAnimationFrame(() => setTimeout(() => useIsFirstFrame.setState(false)));
}
