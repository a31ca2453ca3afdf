// What the user's next click would do. A pointer or the keyboard's focus rests on a box before it switches it, which
// gives the board time to work that click out beforehand.
import { replaceEqualDeep } from '@tanstack/react-query';
import { create } from 'zustand';
import type { Intent } from '../../shared/contract/intents';

/** A pointer that only crosses a box has left it again by then. */
const REST_MS = 20;

export const useAim = create<{ readonly intent?: Intent }>(() => ({}));

let timer: ReturnType<typeof setTimeout> | undefined;

/** Without an intent, the user aims at nothing. */
export function aimAt(intent?: Intent) {
  clearTimeout(timer);
  timer = setTimeout(() => useAim.setState((last) => replaceEqualDeep(last, { intent }), true), REST_MS);
}
