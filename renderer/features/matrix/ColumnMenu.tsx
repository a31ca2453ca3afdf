import type { Preview, ReadyBoard, SurfaceColumn } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { ask } from '../../state/draft';
import { labelsOf, useShownSurfaces, viewOf, type ShownColumn } from '../../state/surfaces';
import { reviewWith } from '../../state/view';
import { MenuGroup, MenuItem } from '../../ui/Menu';
import { RoutedItems } from '../access';
import { AddPartItems, PartItems } from '../parts';
import { LockItems } from '../review';
import { PlatformItems } from '../toolsets';
import { UnusedItem } from '../usage';

interface ColumnMenuProps {
  board: ReadyBoard;
  presets: Preview['presets'];
  surface: ShownColumn;
  column: SurfaceColumn;
}

export function ColumnMenu({ board, presets, surface: view, column }: ColumnMenuProps) {
  const { key: surface, label, sharesListWith, part } = view;
  const { t, rich } = useWording();
  const others = useShownSurfaces(board.surfaces).filter(({ key }) => key !== surface);
  const hint = (
    <>
      {part && <p>{t('part.about', { kind: part.kind, platform: viewOf(part.platform, board).label })}</p>}
      <p>
        {t('ui.column.size', { tools: column.tools, tokens: column.tokens })}{' '}
        {column.deferred > 0 && rich('ui.column.deferredHint', { count: column.deferred })}
      </p>
      {!part && (
        <p>{t('ui.column.list', { kind: column.managed ? 'managed' : column.customised ? 'custom' : 'default' })}</p>
      )}
      {column.evidence.level === 'seen' && <p>{t('seen.when', { time: column.evidence.at })}</p>}
      {sharesListWith.length > 0 && (
        <p>{t('ui.column.shared', { platforms: labelsOf(sharesListWith, board.surfaces) })}</p>
      )}
    </>
  );
  return (
    <>
      <MenuGroup label={t(label)} hint={hint}>
        {!part && <MenuItem onSelect={() => ask({ kind: 'reset', surface })}>{t('ui.column.reset')}</MenuItem>}
        <LockItems surface={surface} locked={column.locked} />
        <UnusedItem surface={view} />
        <PartItems board={board} surface={view} />
        {!part && <PlatformItems surface={surface} />}
        {board.couldWatch && !part && (
          <MenuItem
            hint={t('seen.watch.hint')}
            onSelect={() => reviewWith({ first: [], last: [{ kind: 'plugin', action: 'install' }] })}
          >
            {t('seen.watch')}
          </MenuItem>
        )}
      </MenuGroup>
      <RoutedItems column={surface} />
      <AddPartItems board={board} surface={view} column={column} />
      <MenuGroup label={t('ui.column.presets')}>
        {presets.map(({ name, description }) => (
          <MenuItem key={name} hint={rich(description)} onSelect={() => ask({ kind: 'preset', surface, preset: name })}>
            <code>{name}</code>
          </MenuItem>
        ))}
      </MenuGroup>
      {others.length > 0 && (
        <MenuGroup label={t('ui.column.copy')}>
          {others.map((other) => (
            <MenuItem key={other.key} onSelect={() => ask({ kind: 'copy', surface, from: other.key })}>
              {t(other.label)}
            </MenuItem>
          ))}
        </MenuGroup>
      )}
    </>
  );
}
