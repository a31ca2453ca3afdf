import { useEffect, useLayoutEffect } from 'react';
import { platformOf } from '../../shared/catalog/parts';
import type { ReadyBoard, ColumnView } from '../../shared/contract/views';
import { AddPartItems } from '../features/parts';
import { ShareItem } from '../features/sharing';
import { useWording } from '../i18n';
import { keepPart, useParts } from '../state/parts';
import { usePreview } from '../state/preview';
import { useRevealed } from '../state/reveal';
import { viewOf } from '../state/columns';
import { DropMenu, MenuGroup, MenuItem } from '../ui/Menu';
import { useChoices } from './choices';
import { isUsedLast } from './views';

const choose = (column: string) => useChoices.setState({ column });

// A link to a cell makes the pane show that cell's column. This subscribes outside React, because the link is on
// another page, where the picker is not mounted.
useRevealed.subscribe(({ cell }) => {
  if (cell && isUsedLast('pane')) choose(cell.column);
});

/**
 * The column that the pane shows. If the chosen one is missing, as a deleted part or another profile's plugin platform
 * is, it falls back to a platform.
 */
export function useColumn(board: ReadyBoard): ColumnView {
  const chosen = useChoices((choices) => choices.column);
  if (usePreview()?.preview.columns[chosen]) return viewOf(chosen, board);
  return board.platforms.find(({ key }) => key === platformOf(chosen)) ?? board.platforms[0]!;
}

/** When the user adds a part, the pane shows that part, where the matrix would add a column. */
const followNewParts = () =>
  useParts.subscribe(({ wanted }, before) => {
    if (wanted && wanted !== before.wanted && isUsedLast('pane')) choose(wanted.key);
  });

export function ColumnPicker({ board }: { board: ReadyBoard }) {
  const { t } = useWording();
  const current = useColumn(board);
  const columns = usePreview()?.preview.columns ?? {};
  const platform = viewOf(platformOf(current.key), board);
  const preview = columns[platform.key];
  const parts = Object.keys(columns).filter((key) => platformOf(key) !== key);
  useEffect(followNewParts, []);
  // The chosen part is kept even without settings. Otherwise a chat that loses its last setting would lose its column,
  // and the next click would change its whole platform.
  const chosen = useChoices((choices) => choices.column);
  useLayoutEffect(() => {
    if (platformOf(chosen) !== chosen) keepPart(chosen);
  }, [chosen]);

  const items = (suggested: boolean) =>
    board.platforms
      .filter((column) => column.suggested === suggested)
      .flatMap(({ key }) => [key, ...parts.filter((part) => platformOf(part) === key)])
      .map((key) => viewOf(key, board))
      .map(({ key, label, part }) => (
        <MenuItem key={key} checked={key === current.key} onSelect={() => choose(key)}>
          <span className={part && 'tb-pane-part'}>{t(label)}</span>
        </MenuItem>
      ));

  return (
    <DropMenu
      label={t('panel.platform')}
      chosen={t(current.label)}
      aria-label={t('panel.platform.chosen', { platform: current.label })}
    >
      <MenuGroup label={t('ui.platforms.suggested')}>{items(true)}</MenuGroup>
      <ShareItem board={board} platform={platform.key} />
      {preview && <AddPartItems board={board} column={platform} preview={preview} />}
      <MenuGroup label={t('panel.platform.others')}>{items(false)}</MenuGroup>
    </DropMenu>
  );
}
