import { useCallback } from 'react';
import { platformOf } from '../../../shared/catalog/parts';
import type { LimitLink } from '../../../shared/contract/activity';
import type { ReadyBoard } from '../../../shared/contract/views';
import { useShownPlatforms } from '../../state/columns';
import { useBackend } from '../../state/context';
import { openLimitDialog } from '../../state/limits';
import { keepPart } from '../../state/parts';
import { prefer } from '../../state/preferences';
import { revealCell } from '../../state/reveal';
import { showPage } from '../../state/view';

/** Gives the function that opens the limit behind a refusal. */
export function useLimitOpener(board: ReadyBoard): (link: LimitLink) => void {
  const backend = useBackend();
  const shown = useShownPlatforms(board.platforms);
  return useCallback(
    (link) => {
      if (link.kind === 'findings') return showPage('findings');
      if (link.kind !== 'cell') {
        if (platformOf(link.column) !== link.column) keepPart(link.column);
        return openLimitDialog({ kind: link.kind, column: link.column });
      }
      const [keys, platform] = [shown.map(({ key }) => key), platformOf(link.column)];
      if (!keys.includes(platform)) prefer(backend, { columns: [...keys, platform] });
      revealCell(link.tool, link.column);
    },
    [backend, shown],
  );
}
