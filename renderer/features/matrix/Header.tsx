import { memo, type ComponentProps } from 'react';
import type { Preview, ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useColumns, viewOf } from '../../state/columns';
import { COLUMN, setOpen, useView } from '../../state/view';
import { Icon } from '../../ui/Icon';
import { Menu } from '../../ui/Menu';
import { RoutedCount } from '../access';
import { ColumnMenu } from './ColumnMenu';
import type { Line } from './lines';
import { SortMenu } from './SortMenu';

interface HeaderProps {
  board: ReadyBoard;
  preview: Preview;
  lines: readonly Line[];
  stop?: string;
}

export const Header = memo(function Header({ board, preview, lines, stop }: HeaderProps) {
  const { t } = useWording();
  const columns = useColumns(board, preview);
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
      {columns.map((column) => {
        const shown = preview.columns[column.key];
        const props = { board, presets: preview.presets, column, tabIndex: tabIndex(column.key) };
        return shown && <ColumnHeader key={column.key} preview={shown} {...props} />;
      })}
    </div>
  );
});

type ColumnHeaderProps = ComponentProps<typeof ColumnMenu> & { tabIndex: number };

const ColumnHeader = memo(function ColumnHeader({ tabIndex, ...props }: ColumnHeaderProps) {
  const { column } = props;
  const { t } = useWording();
  return (
    <div role="columnheader" className="tb-cell" data-column={column.key} data-part={column.part && true}>
      <Menu
        label={t(column.label)}
        placement="bottom"
        trigger={(trigger) => (
          <button type="button" className="tb-column" tabIndex={tabIndex} {...trigger}>
            <Summary {...props} />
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
  const fold = lines.filter((line) => line.kind === 'fold');
  const anyOpen = toolsets.some(({ open }) => open);
  const names = [...toolsets, ...fold].map(({ target }) => target.name);
  return (
    <div className="tb-lead">
      <div role="columnheader" className="tb-name" data-column={COLUMN.name}>
        <strong>{t('ui.matrix.toolset')}</strong>
        <button
          type="button"
          className="tb-open-all"
          tabIndex={stop === COLUMN.name ? 0 : -1}
          onClick={() => setOpen(names, !anyOpen)}
        >
          {t(anyOpen ? 'ui.matrix.collapseAll' : 'ui.matrix.expandAll')}
        </button>
        <strong className="tb-cost">{t('ui.matrix.tokens')}</strong>
      </div>
      <div role="columnheader" className="tb-actions" data-column={COLUMN.actions}>
        <span className="tb-unseen">{t('ui.matrix.actionsColumn')}</span>
        <SortMenu tabIndex={stop === COLUMN.actions ? 0 : -1} />
      </div>
    </div>
  );
}

/**
 * A column's heading: its name and its number of tools, or of tokens while the rows are sorted by cost. The details are
 * in its menu.
 */
function Summary({ board, column, preview }: ComponentProps<typeof ColumnMenu>) {
  const { label, part, parts } = column;
  const { tools, tokens, locked, excess, evidence, conditions } = preview;
  const { t } = useWording();
  const showsTokens = useView((view) => view.order === 'cost');
  const figure = showsTokens ? t('ui.tokens', { tokens }) : t('ui.tools', { count: tools });
  const seen = evidence.level === 'seen' ? t('seen.when', { time: evidence.at }) : undefined;
  return (
    <>
      <strong>
        {part && <span className="tb-unseen">{t(label)}</span>}
        {part ? (
          <span className={part.id === '' ? undefined : 'tb-clip'} title={t(label)} aria-hidden>
            {t(part.name)}
          </span>
        ) : (
          <span>{t(label)}</span>
        )}
        <Icon name="down" />
      </strong>
      <span title={[t('ui.column.size', { tools, tokens }), seen].filter(Boolean).join(' ')}>
        {locked ? t(showsTokens ? 'ui.column.locked' : 'ui.column.lockedTo', { figure }) : figure}{' '}
        {seen && <Icon name="eye" label={seen} />}
      </span>
      {conditions.people.length > 0 && <span>{t('people.count', { count: conditions.people.length })}</span>}
      {conditions.folders && (
        <span>
          {t('folders.count', { count: new Set([...conditions.folders.read, ...conditions.folders.write]).size })}
        </span>
      )}
      {part && excess > 0 && (
        <span className="tb-column-excess">
          {t('part.exceeds', { count: excess, platform: viewOf(part.platform, board).label })}
        </span>
      )}
      {part?.state && <span>{t('part.state', { state: part.state })}</span>}
      {parts && !parts.open && <span>{t('part.folded', { count: parts.count })}</span>}
      {!part && <RoutedCount column={column.key} />}
    </>
  );
}
