import { useLayoutEffect, useState, type RefObject } from 'react';

/**
 * Whether an element's children fit on one line. Once they do not, it stays false until the element is as wide as they
 * needed then, since the caller shows fewer children meanwhile.
 */
export function useFits(rowRef: RefObject<HTMLElement | null>): boolean {
  const [needed, setNeeded] = useState<number>();
  useLayoutEffect(() => {
    const row = rowRef.current!;
    const sizes = new ResizeObserver(() => {
      const children = [...row.children] as HTMLElement[];
      const { paddingLeft, columnGap } = getComputedStyle(row);
      const spacing = 2 * parseFloat(paddingLeft) + parseFloat(columnGap);
      const width = children.reduce((sum, { offsetWidth }) => sum + offsetWidth, spacing);
      const wanted = needed ?? width;
      setNeeded(wanted > row.clientWidth ? wanted : undefined);
    });
    for (const element of [row, ...row.children]) sizes.observe(element);
    return () => sizes.disconnect();
  }, [rowRef, needed]);
  return needed === undefined;
}
