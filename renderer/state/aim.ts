// What the user's next click would do. The pointer or the keyboard's focus rests on a box before it switches it, which
// gives the board time to work that click out beforehand.
import { replaceEqualDeep } from '@tanstack/react-query';
import { create } from 'zustand';
import type { Draft, Intent } from '../../shared/contract/intents';
import { useDraft } from './draft';

/** A pointer that only crosses a box has left it again by then. */
const REST_MS = 20;

/** The draft as it will be after the click that the user aims at. */
export const useAim = create<{ readonly draft?: Draft }>(() => ({}));

let timer: ReturnType<typeof setTimeout> | undefined;

/** Calls off an `aimAt` that has yet to take effect. */
export const cancelAiming = () => clearTimeout(timer);

/** Without an intent, the user aims at nothing. */
export function aimAt(intent?: Intent) {
  cancelAiming();
  timer = setTimeout(() => {
    const draft = intent && [...useDraft.getState().draft, intent];
    useAim.setState((last) => replaceEqualDeep(last, { draft }), true);
  }, REST_MS);
}
