import { useEffect, useRef } from 'react';
import type { Intent } from '../../../shared/contract/intents';
import { aimAt, cancelAiming } from '../../state/aim';
import { useIsPreviewCurrent } from '../../state/preview';

/**
 * Keeps the aim on one box, and gives the function that names that box, or none. What a click on the box does is known
 * only once the board has answered the clicks before it, and can change with each answer.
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
