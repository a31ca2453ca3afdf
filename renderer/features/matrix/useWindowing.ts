import { useEffect, useState, type RefObject } from 'react';

export const ROW_HEIGHT = 30;
/** Up to this many rows are all drawn, so that assistive technology can reach each one. */
const ALWAYS_DRAWN = 160;
const OVERSCAN = 3;

/** The range of rows to draw. The header is sticky, so it hides exactly as much as it pushes down. */
export function useWindowing(scrollerRef: RefObject<HTMLElement | null>, count: number) {
  const [top, setTop] = useState(0);
  const [fitting, setFitting] = useState(() => Math.ceil(window.innerHeight / ROW_HEIGHT));

  useEffect(() => {
    const scroller = scrollerRef.current!;
    const onScroll = () => setTop(Math.floor(scroller.scrollTop / ROW_HEIGHT));
    const sizes = new ResizeObserver(() => setFitting(Math.ceil(scroller.clientHeight / ROW_HEIGHT)));
    scroller.addEventListener('scroll', onScroll, { passive: true });
    sizes.observe(scroller);
    return () => {
      scroller.removeEventListener('scroll', onScroll);
      sizes.disconnect();
    };
  }, [scrollerRef]);

  const pageSize = Math.max(1, fitting - 6);
  if (count <= ALWAYS_DRAWN) return { start: 0, end: count, pageSize };
  return { start: Math.max(0, top - OVERSCAN), end: Math.min(count, top + fitting + 1), pageSize };
}
