import { useEffect, useMemo, type RefObject } from 'react';
import { platformOf } from '../../../shared/catalog/parts';
import { stateAt } from '../../../shared/contract/cells';
import type { Usage } from '../../../shared/contract/usage';
import type { RowView, ToolView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useDraft } from '../../state/draft';
import type { AnsweredDraft } from '../../state/client';
import { COLUMN, useView } from '../../state/view';
import { cellOf, useCounts } from '../usage';
import { asksAt } from './approval';
import { costOf, linesOf, type TargetLine } from './lines';
import { tabStop } from './move';
import { guessColumns } from './optimistic';
import { useGridInput } from './useGridInput';
import { useWindowing } from './useWindowing';

type GridRef = RefObject<HTMLElement | null>;

/** The matrix's rows for the current search and order. Changing either scrolls the grid to the top. */
function useLines(gridRef: GridRef, { board: { groups } }: AnsweredDraft, switchKeys: readonly string[]) {
  const { t } = useWording();
  const search = useView((view) => view.search.trim());
  const order = useView((view) => view.order);
  const opened = useView((view) => (search ? view.openedInSearch : view.opened));
  const allCounts = useCounts();
  const counts = order === 'use' ? allCounts : undefined;
  // The keys are joined into one string, so that `useMemo` keeps the lines while the columns are the same.
  const keys = switchKeys.join('\n');
  useEffect(() => {
    gridRef.current!.scrollTop = 0;
  }, [gridRef, search, order]);
  return useMemo(() => {
    const shown = keys.split('\n');
    const weigh =
      order === 'cost' ? costOf : counts && ((subject: RowView | ToolView) => callsOf(subject, counts, shown));
    const describe = ({ description }: RowView | ToolView) => (description ? t(description) : '');
    return linesOf(groups, { search, opened, describe, shown, weigh });
  }, [groups, search, opened, t, keys, order, counts]);
}

/**
 * How often a row or tool was called in the shown columns. A platform's count includes its parts, so a part of a shown
 * platform is not added again.
 */
function callsOf(subject: RowView | ToolView, counts: Usage['columns'], shown: readonly string[]) {
  const target = { kind: 'tools' in subject ? 'toolset' : 'tool', name: subject.name } as const;
  const columns = shown.flatMap((key) =>
    key !== platformOf(key) && shown.includes(platformOf(key)) ? [] : (counts[key] ?? []),
  );
  return columns.reduce((sum, column) => sum + (cellOf(column, target)?.calls ?? 0), 0);
}

/**
 * The state and handlers of a grid, which the matrix and the side panel's list each draw in their own way. `switchKeys`
 * are the columns with checkboxes.
 */
export function useGrid(gridRef: GridRef, answer: AnsweredDraft, switchKeys: readonly string[]) {
  const { board, preview, draft: answered } = answer;
  const lines = useLines(gridRef, answer, switchKeys);
  const draft = useDraft((state) => state.draft);
  const focus = useView((view) => view.focus);
  const views = useMemo(
    () => guessColumns(board.groups, preview, answered, draft),
    [board.groups, preview, answered, draft],
  );
  const badges = useMemo(() => Map.groupBy(preview.badges, ({ index }) => index), [preview.badges]);

  const columnCount = switchKeys.filter((key) => key !== COLUMN.block).length;
  const { pageSize, ...drawn } = useWindowing(gridRef, lines.length, columnCount);
  const grid = { lines, columns: [COLUMN.name, COLUMN.actions, ...switchKeys], pageSize };
  const stateOf = (line: TargetLine, key: string) => stateAt(views.get(key)?.cells ?? '', line.index);
  const asksOf = (line: TargetLine, key: string) => asksAt(preview.columns[key], line.index);
  const handlers = useGridInput(gridRef, grid, stateOf, asksOf);
  return { ...grid, columnCount, views, badges, drawn, stateOf, handlers, focus, stop: tabStop(grid, focus) };
}
