import type { Preview, ReadyBoard, ColumnPreview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { labelsOf, useShownPlatforms, viewOf, type ShownColumn } from '../../state/columns';
import { reviewWith } from '../../state/view';
import { MenuGroup, MenuItem } from '../../ui/Menu';
import { RoutedItems } from '../access';
import { LimitItems, LimitSummary } from '../limits';
import { AddPartItems, PartItems } from '../parts';
import { LockItems } from '../review';
import { ShareItem } from '../sharing';
import { PlatformItems } from '../toolsets';
import { UnusedItem } from '../usage';

interface ColumnMenuProps {
  board: ReadyBoard;
  presets: Preview['presets'];
  column: ShownColumn;
  preview: ColumnPreview;
}

export function ColumnMenu({ board, presets, column: view, preview }: ColumnMenuProps) {
  const { key: column, label, sharesListWith, part } = view;
  const { t, rich } = useWording();
  const others = useShownPlatforms(board.platforms).filter(({ key }) => key !== column);
  const hint = (
    <>
      {part && <p>{t('part.about', { kind: part.kind, platform: viewOf(part.platform, board).label })}</p>}
      <p>
        {t('ui.column.size', { tools: preview.tools, tokens: preview.tokens })}{' '}
        {preview.deferred > 0 && rich('ui.column.deferredHint', { count: preview.deferred })}
      </p>
      <LimitSummary preview={preview} />
      {!part && (
        <p>{t('ui.column.list', { kind: preview.managed ? 'managed' : preview.customised ? 'custom' : 'default' })}</p>
      )}
      {preview.evidence.level === 'seen' && <p>{t('seen.when', { time: preview.evidence.at })}</p>}
      {sharesListWith.length > 0 && (
        <p>{t('ui.column.shared', { platforms: labelsOf(sharesListWith, board.platforms) })}</p>
      )}
    </>
  );
  return (
    <>
      <MenuGroup label={t(label)} hint={hint}>
        {!part && <MenuItem onSelect={() => addToDraft({ kind: 'reset', column })}>{t('ui.column.reset')}</MenuItem>}
        {!part && <ShareItem board={board} platform={column} />}
        <LockItems column={column} locked={preview.locked} />
        <LimitItems column={column} preview={preview} />
        <UnusedItem column={view} />
        <PartItems board={board} column={view} />
        {!part && <PlatformItems column={column} />}
        {board.couldWatch && !part && (
          <MenuItem
            hint={t('seen.watch.hint')}
            onSelect={() => reviewWith({ first: [], last: [{ kind: 'plugin', action: 'install' }] })}
          >
            {t('seen.watch')}
          </MenuItem>
        )}
      </MenuGroup>
      <RoutedItems column={column} />
      <AddPartItems board={board} column={view} preview={preview} />
      <MenuGroup label={t('ui.column.presets')}>
        {presets.map(({ name, description }) => (
          <MenuItem
            key={name}
            hint={rich(description)}
            onSelect={() => addToDraft({ kind: 'preset', column, preset: name })}
          >
            <code>{name}</code>
          </MenuItem>
        ))}
      </MenuGroup>
      {others.length > 0 && (
        <MenuGroup label={t('ui.column.copy')}>
          {others.map((other) => (
            <MenuItem key={other.key} onSelect={() => addToDraft({ kind: 'copy', column, from: other.key })}>
              {t(other.label)}
            </MenuItem>
          ))}
        </MenuGroup>
      )}
    </>
  );
}
