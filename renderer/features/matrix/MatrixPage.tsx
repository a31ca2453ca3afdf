import { useEffect, useLayoutEffect, useRef, useState, type ComponentProps } from 'react';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { usePreview } from '../../state/preview';
import { isCellRevealed } from '../../state/reveal';
import { useView } from '../../state/view';
import { Icon } from '../../ui/Icon';
import { Why, WhyIntroduction } from '../why';
import { Grid } from './Grid';
import { GridFacts } from './GridFacts';
import './matrix.css';
import { Toolbar } from './Toolbar';

/**
 * Below this width the why pane becomes a drawer, because an open pane would leave room for only three or four
 * platforms.
 */
const ROOM_FOR_PANE_PX = 1000;

/**
 * Whether a click switches nothing, because it is beside a box or on one that is fixed. Such a click opens the
 * explanation.
 */
const asksWhy = (element: Element) =>
  element.matches('.tb-rows .tb-cell, .tb-rows .tb-box:is([aria-readonly], [aria-disabled])');

/**
 * The grid and the pane that explains its focused cell. In a narrow window the pane is a drawer, closed until it is
 * asked for.
 */
export function MatrixPage({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const [isDrawer, setDrawer] = useState(false);
  const [isOpen, setOpen] = useState(isCellRevealed);
  const ref = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const page = ref.current!;
    const measure = () => page.clientWidth > 0 && setDrawer(page.clientWidth < ROOM_FOR_PANE_PX);
    const sizes = new ResizeObserver(measure);
    sizes.observe(page);
    measure();
    return () => sizes.disconnect();
  }, []);

  // Opening the drawer shrinks the grid, so scroll to keep the explained cell in view.
  useEffect(() => {
    if (isOpen) ref.current!.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  }, [isOpen]);

  const drawer: ComponentProps<'div'> = {
    onClick: ({ target }) => asksWhy(target as Element) && setOpen(true),
    onKeyDown: ({ key, target }) => key === 'Escape' && !(target as Element).closest('[popover]') && setOpen(false),
  };
  return (
    <>
      <Toolbar board={board} />
      <div ref={ref} className="tb-matrix" data-drawer={isDrawer || undefined} {...(isDrawer && drawer)}>
        <GridFacts>
          <PreviewedGrid />
        </GridFacts>
        {isDrawer && (
          <button type="button" className="tb-why-handle" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            <Icon name="right" />
            {t('ui.why.toggle')}
          </button>
        )}
        {(isOpen || !isDrawer) && <WhyPane board={board} />}
      </div>
    </>
  );
}

function PreviewedGrid() {
  const answer = usePreview();
  return answer ? <Grid {...answer} /> : <div />;
}

function WhyPane({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const focus = useView((view) => view.focus);
  const ref = useRef<HTMLElement>(null);
  useEffect(() => {
    ref.current!.scrollTop = 0;
  }, [focus?.target?.name, focus?.column]);
  return (
    <section ref={ref} className="tb-side-pane tb-why-pane" aria-label={t('ui.why.label')} tabIndex={0}>
      {focus?.target ? <Why board={board} target={focus.target} column={focus.column} /> : <WhyIntroduction />}
    </section>
  );
}
