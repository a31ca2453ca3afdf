import { useEffect, useMemo, type RefObject } from 'react';
import type { Preview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useDraft } from '../../state/draft';
import type { AnsweredDraft } from '../../state/queries';
import { COLUMN, useView } from '../../state/view';
import { linesOf, type TargetLine } from './lines';
import { tabStop } from './move';
import { guessColumns, stateAt } from './optimistic';
import { useGridInput } from './useGridInput';
import { useWindowing } from './useWindowing';

type GridRef = RefObject<HTMLElement | null>;

/** A new search starts at the top. */
function useLines(gridRef: GridRef, { board: { groups } }: AnsweredDraft) {
  const { t } = useWording();
  const search = useView((view) => view.search.trim());
  const opened = useView((view) => (search ? view.openedInSearch : view.opened));
  useEffect(() => {
    gridRef.current!.scrollTop = 0;
  }, [gridRef, search]);
  return useMemo(
    () => linesOf(groups, { search, opened, describe: (row) => t(row.description) }),
    [groups, search, opened, t],
  );
}

function badgesByIndex(badges: Preview['badges']) {
  const byIndex = new Map<number, Preview['badges']>();
  for (const badge of badges) byIndex.set(badge.index, [...(byIndex.get(badge.index) ?? []), badge]);
  return byIndex;
}

/** All but the drawing, for the matrix and the side panel's list. `switchKeys` are the columns with checkboxes. */
export function useGrid(gridRef: GridRef, answer: AnsweredDraft, switchKeys: readonly string[]) {
  const { board, preview, draft: answered } = answer;
  const lines = useLines(gridRef, answer);
  const draft = useDraft((state) => state.draft);
  const focus = useView((view) => view.focus);
  const views = useMemo(
    () => guessColumns(board.groups, preview, answered, draft),
    [board.groups, preview, answered, draft],
  );
  const badges = useMemo(() => badgesByIndex(preview.badges), [preview.badges]);

  const surfaceCount = switchKeys.filter((key) => key !== COLUMN.block).length;
  const { pageSize, ...drawn } = useWindowing(gridRef, lines.length, surfaceCount);
  const grid = { lines, columns: [COLUMN.name, COLUMN.actions, ...switchKeys], pageSize };
  const stateOf = (line: TargetLine, key: string) => stateAt(views.get(key)?.cells ?? '', line.index);
  const handlers = useGridInput(gridRef, grid, stateOf);
  return { ...grid, surfaceCount, views, badges, drawn, stateOf, handlers, focus, stop: tabStop(grid, focus) };
}
