import { memo, type ComponentProps } from 'react';
import type { Preview, ReadyBoard, SurfaceColumn, SurfaceView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useColumns } from '../../state/surfaces';
import { COLUMN, setOpen } from '../../state/view';
import { Icon } from '../../ui/Icon';
import { Menu } from '../../ui/Menu';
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
  const surfaces = useColumns(board);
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
  const summary = <Summary surface={surface} column={column} />;
  if (surface.runsOn) {
    return (
      <div role="columnheader" className="tb-cell" data-column={surface.key} tabIndex={tabIndex}>
        <div className="tb-column" title={t('ui.column.runHint', { kind: surface.runsOn, excess: column.excess })}>
          {summary}
        </div>
      </div>
    );
  }
  return (
    <div role="columnheader" className="tb-cell" data-column={surface.key}>
      <Menu
        label={t(surface.label)}
        placement="bottom"
        trigger={(trigger) => (
          <button type="button" className="tb-column" tabIndex={tabIndex} {...trigger}>
            {summary}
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

function Summary({ surface, column }: { surface: SurfaceView; column: SurfaceColumn }) {
  const { tools, tokens, deferred, customised, excess, evidence } = column;
  const { t } = useWording();
  const seen = evidence.level === 'seen' ? t('seen.when', { time: evidence.at }) : undefined;
  return (
    <>
      <strong className="tb-clip" title={t(surface.label)}>
        {t(surface.label)}
      </strong>
      <span>
        {t('ui.tools', { count: tools })}{' '}
        {deferred > 0 && (
          <span title={t('ui.column.deferredHint', { count: deferred })}>
            <Deferred count={deferred} />
          </span>
        )}
      </span>
      {surface.runsOn ? (
        <>
          <span>{t('ui.column.run', { kind: surface.runsOn })}</span>
          <span className="tb-column-list" data-exceeds={excess > 0 || undefined}>
            {excess > 0 && <Icon name="alert" />}
            {t(excess > 0 ? 'ui.column.exceeds' : 'ui.column.readOnly', { count: excess })}
          </span>
        </>
      ) : (
        <>
          <span title={seen}>
            {t('ui.tokens', { tokens })} {seen && <Icon name="eye" label={seen} />}
          </span>
          <span className="tb-column-list" data-customised={customised || column.locked || undefined}>
            {surface.sharesListWith.length > 0 && <Icon name="link" label={t('ui.legend.shared')} />}
            {column.locked && <Icon name="lock" />}
            {t(listKindOf(column))}
            <Icon name="down" />
          </span>
        </>
      )}
    </>
  );
}
