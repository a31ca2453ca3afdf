import {
  useLayoutEffect,
  useRef,
  type KeyboardEvent,
  type MouseEvent,
  type RefObject,
  type SyntheticEvent,
} from 'react';
import { isFixed, TICK, type CellState } from '../../../shared/contract/cells';
import type { Intent } from '../../../shared/contract/intents';
import { addToDraft } from '../../state/draft';
import { isCellRevealed } from '../../state/reveal';
import { COLUMN, focusOn, setOpen, type Focus } from '../../state/view';
import { ASKS, type Asks } from './approval';
import { findStop, idOf, type FoldLine, type TargetLine } from './lines';
import { move, type Grid } from './move';
import { useAiming } from './useAiming';

/** One set of handlers for the whole grid. Cells carry `data-column`, and rows `data-line`. */
export function useGridInput(
  gridRef: RefObject<HTMLElement | null>,
  grid: Grid,
  stateOf: (line: TargetLine, column: string) => CellState,
  asksOf: (line: TargetLine, column: string) => Asks,
) {
  // True when a key or a link from another page moved the focus, so that the browser's focus must follow after the next
  // render.
  const mustFollowFocus = useRef(isCellRevealed());
  useLayoutEffect(() => {
    if (!mustFollowFocus.current) return;
    mustFollowFocus.current = false;
    focusInView(gridRef.current!);
  });

  function locate({ target: element }: SyntheticEvent) {
    if (!(element instanceof Element) || element.closest('[popover]')) return undefined;
    const cell = element.closest<HTMLElement>('[data-column]');
    if (!cell) return undefined;
    const line = findStop(grid.lines, cell.closest<HTMLElement>('[data-line]')?.dataset.line ?? '');
    const focus: Focus = { target: line?.target, column: cell.dataset.column! };
    return { cell, line, focus, onBox: element.role === 'checkbox' };
  }

  /** With Shift, a cell starts or stops asking for approval instead of going on or off. */
  function intentAt(line: TargetLine, column: string, withShift: boolean): Intent | undefined {
    const state = stateOf(line, column);
    if (isFixed(state)) return undefined;
    const [target, on] = [line.target, TICK[state] === false];
    if (column === COLUMN.block) return { kind: 'everywhere', target, to: on ? 'blocked' : 'unblocked' };
    const cell = { target, columns: [column], ifBlocked: 'skip' as const };
    if (!withShift) return { kind: 'switch', ...cell, on };
    const stopsAsking = !on && asksOf(line, column) === ASKS.all;
    return stopsAsking ? { kind: 'switch', ...cell, on: true } : { kind: 'approval', ...cell };
  }

  function activate(line: TargetLine | FoldLine, column: string, withShift: boolean) {
    if (line.kind === 'fold') return setOpen([line.target.name], !line.open);
    const intent = column !== COLUMN.name && intentAt(line, column, withShift);
    if (intent) addToDraft(intent);
    else if (column === COLUMN.name && line.kind === 'toolset') setOpen([line.row.name], !line.open);
  }

  const aimAtBox = useAiming<{ line: TargetLine; column: string }>(({ line, column }) => intentAt(line, column, false));
  function aim(place: ReturnType<typeof locate>) {
    const line = place?.onBox ? place.line : undefined;
    aimAtBox(place && line && line.kind !== 'fold' ? { line, column: place.focus.column } : undefined);
  }

  return {
    onPointerOver: (event: SyntheticEvent) => aim(locate(event)),

    // A box takes the focus with its click, and not when the button goes down. Otherwise the why pane would first
    // explain the state that the click is about to end.
    onMouseDown(event: MouseEvent) {
      if (locate(event)?.onBox) event.preventDefault();
    },

    onFocus(event: SyntheticEvent) {
      const place = locate(event);
      aim(place);
      if (place) focusOn(place.focus);
    },

    onClick(event: MouseEvent) {
      const place = locate(event);
      if (!place) return;
      const { cell, line, focus, onBox } = place;
      focusOn(focus);
      cell.querySelector<HTMLElement>('[role=checkbox]')?.focus({ preventScroll: true, focusVisible: false });
      if (line && (onBox || focus.column === COLUMN.name || line.kind === 'fold'))
        activate(line, focus.column, event.shiftKey);
    },

    onKeyDown(event: KeyboardEvent) {
      const place = locate(event);
      if (!place || event.altKey) return;
      const { line, focus } = place;
      const key = event.ctrlKey || event.metaKey ? `Control+${event.key}` : event.key;
      if (line && (focus.column !== COLUMN.actions || line.kind === 'fold') && (key === ' ' || key === 'Enter')) {
        event.preventDefault();
        if (!event.repeat) activate(line, focus.column, event.shiftKey);
        return;
      }
      const result = move(grid, focus, key);
      if (!result) return;
      event.preventDefault();
      if ('open' in result) {
        setOpen([line!.target.name], result.open);
      } else if (idOf(result.focus.target) !== idOf(focus.target) || result.focus.column !== focus.column) {
        mustFollowFocus.current = true;
        focusOn(result.focus);
      }
    },
  };
}

/**
 * Focuses the grid's tab stop and scrolls it into view. A sticky cell is always in view along one axis, so the scroll
 * along that axis is put back.
 */
function focusInView(grid: HTMLElement) {
  const stop = grid.querySelector<HTMLElement>('[tabindex="0"]');
  const cell = stop?.closest('[data-column]');
  if (!stop || !cell) return;
  const { scrollLeft, scrollTop } = grid;
  stop.focus({ preventScroll: true });
  cell.scrollIntoView({ block: 'nearest', inline: 'nearest' });
  if (cell.closest('.tb-lead, .tb-fold')) grid.scrollLeft = scrollLeft;
  if (cell.closest('.tb-head')) grid.scrollTop = scrollTop;
}
