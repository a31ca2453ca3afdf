import { useEffect, useRef } from 'react';
import type { Intent } from '../../../shared/contract/intents';
import { aimAt, cancelAiming } from '../../state/aim';
import { useIsPreviewCurrent } from '../../state/preview';

/**
 * Has the board work out a click before it happens. Call the returned function with the box that the pointer or the
 * focus is on, or with none. What a click there does is known only once the board has answered the clicks before it,
 * so it is worked out again after each answer.
 */
export function useAiming<Box>(intentAt: (box: Box) => Intent | undefined) {
  const aimed = useRef<Box>(undefined);
  const isAnswered = useIsPreviewCurrent();
  function renew() {
    if (isAnswered) aimAt(aimed.current && intentAt(aimed.current));
  }

  useEffect(() => {
    renew();
    return cancelAiming;
  });
  useEffect(() => () => aimAt(undefined), []);

  return (box: Box | undefined) => {
    aimed.current = box;
    renew();
  };
}
