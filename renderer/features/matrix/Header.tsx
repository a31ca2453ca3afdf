import { memo, type ComponentProps } from 'react';
import type { Preview, ReadyBoard, SurfaceColumn } from '../../../shared/contract/views';
import type { Message } from '../../../shared/messages';
import { useWording } from '../../i18n';
import { useColumns, type ShownColumn } from '../../state/surfaces';
import { COLUMN, setOpen } from '../../state/view';
import { Icon } from '../../ui/Icon';
import { Menu } from '../../ui/Menu';
import { RoutedCount } from '../access';
import { ColumnMenu } from './ColumnMenu';
import { Deferred } from './Legend';
import type { Line } from './lines';

interface HeaderProps {
  board: ReadyBoard;
  preview: Preview;
  lines: readonly Line[];
  stop?: string;
}

export const Header = memo(function Header({ board, preview, lines, stop }: HeaderProps) {
  const { t } = useWording();
  const surfaces = useColumns(board, preview);
  const tabIndex = (column: string) => (stop === column ? 0 : -1);

  return (
    <div role="row" className="tb-head" aria-rowindex={1}>
      <ToolsetHeader lines={lines} stop={stop} />
      <div
        role="columnheader"
        className="tb-cell tb-block"
        data-column={COLUMN.block}
        tabIndex={tabIndex(COLUMN.block)}
      >
        <strong>{t('ui.matrix.blockColumn')}</strong>
      </div>
      {surfaces.map((surface) => {
        const column = preview.columns[surface.key];
        const props = { board, presets: preview.presets, surface, tabIndex: tabIndex(surface.key) };
        return column && <SurfaceHeader key={surface.key} column={column} {...props} />;
      })}
    </div>
  );
});

type SurfaceHeaderProps = ComponentProps<typeof ColumnMenu> & { tabIndex: number };

const SurfaceHeader = memo(function SurfaceHeader({ tabIndex, ...props }: SurfaceHeaderProps) {
  const { surface, column } = props;
  const { t } = useWording();
  return (
    <div role="columnheader" className="tb-cell" data-column={surface.key} data-part={surface.part && true}>
      <Menu
        label={t(surface.label)}
        placement="bottom"
        trigger={(trigger) => (
          <button type="button" className="tb-column" tabIndex={tabIndex} {...trigger}>
            <Summary surface={surface} column={column} />
          </button>
        )}
      >
        <ColumnMenu {...props} />
      </Menu>
    </div>
  );
});

export function ToolsetHeader({ lines, stop }: Pick<HeaderProps, 'lines' | 'stop'>) {
  const { t } = useWording();
  const toolsets = lines.filter((line) => line.kind === 'toolset');
  const anyOpen = toolsets.some(({ open }) => open);
  const names = toolsets.map(({ row }) => row.name);
  return (
    <div className="tb-lead">
      <div role="columnheader" className="tb-name" data-column={COLUMN.name}>
        <span className="tb-soft">{t('ui.matrix.toolset')}</span>
        <button
          type="button"
          className="tb-open-all"
          tabIndex={stop === COLUMN.name ? 0 : -1}
          onClick={() => setOpen(names, !anyOpen)}
        >
          {t(anyOpen ? 'ui.matrix.collapseAll' : 'ui.matrix.expandAll')}
        </button>
      </div>
      <div
        role="columnheader"
        className="tb-actions"
        data-column={COLUMN.actions}
        tabIndex={stop === COLUMN.actions ? 0 : -1}
      >
        <span className="tb-unseen">{t('ui.matrix.actionsColumn')}</span>
      </div>
    </div>
  );
}

export const listKindOf = ({ locked, managed, customised }: SurfaceColumn) =>
  locked ? 'lock.column' : managed ? 'ui.column.managed' : customised ? 'ui.column.customised' : 'ui.column.default';

function Summary({ surface, column }: { surface: ShownColumn; column: SurfaceColumn }) {
  const { tools, tokens, deferred, customised, locked, excess, evidence } = column;
  const { t } = useWording();
  const seen = evidence.level === 'seen' ? t('seen.when', { time: evidence.at }) : undefined;
  return (
    <>
      <strong className="tb-clip" title={t(surface.label)}>
        {surface.part && <span className="tb-unseen">{t(surface.label)}</span>}
        <span aria-hidden={surface.part && true}>{t(surface.part?.name ?? surface.label)}</span>
      </strong>
      <span>
        {t('ui.tools', { count: tools })}{' '}
        {deferred > 0 && (
          <span title={t('ui.column.deferredHint', { count: deferred })}>
            <Deferred count={deferred} />
          </span>
        )}
      </span>
      <span title={seen}>
        {t('ui.tokens', { tokens })} {seen && <Icon name="eye" label={seen} />}
      </span>
      <span
        className="tb-column-list"
        data-exceeds={excess > 0 || undefined}
        data-customised={customised || locked || undefined}
      >
        {surface.sharesListWith.length > 0 && !locked && <Icon name="link" label={t('ui.legend.shared')} />}
        {(locked || excess > 0) && <Icon name={excess > 0 ? 'alert' : 'lock'} />}
        {t(standingOf(surface, column))}
        <Icon name="down" />
      </span>
      {!surface.part && <RoutedCount column={surface.key} />}
    </>
  );
}

function standingOf({ part, parts }: ShownColumn, column: SurfaceColumn): Message {
  if (column.excess > 0) return { id: 'part.exceeds', values: { count: column.excess } };
  if (part?.state) return { id: 'part.state', values: { state: part.state } };
  if (parts && !parts.open) return { id: 'part.folded', values: { count: parts.count } };
  return { id: part && !column.locked && !column.customised ? 'part.same' : listKindOf(column) };
}
