import { useState, type KeyboardEvent } from 'react';
import type { AccessEntry } from '../../../shared/contract/access';
import { POWERS } from '../../../shared/contract/cells';
import { useWording } from '../../i18n';
import { Badge, Button } from '../../ui/controls';
import { nearest, toggled } from '../../ui/lists';
import { rowsOf, type FoldedKind, type TableRow } from './rows';
import type { PickedCell } from './useAudit';

interface TableProps {
  entries: readonly AccessEntry[];
  picked?: PickedCell;
  onPick: (cell: PickedCell) => void;
}

const MOVES: Readonly<Record<string, readonly [rows: number, cells: number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-10, 0],
  PageDown: [10, 0],
};

function moveFocus(event: KeyboardEvent<HTMLElement>) {
  const move = MOVES[event.key];
  const rows = [...event.currentTarget.querySelectorAll('tr')].map((row) => [
    ...row.querySelectorAll<HTMLElement>('[data-stop]'),
  ]);
  const row = rows.findIndex((stops) => stops.includes(event.target as HTMLElement));
  if (!move || row < 0) return;
  event.preventDefault();
  const cell = rows[row]!.indexOf(event.target as HTMLElement);
  nearest(nearest(rows, row + move[0])!, cell + move[1])?.focus();
}

/**
 * The table of ways in. It is one stop for Tab, the arrow keys move within it, and the side pane explains the focused
 * cell.
 */
export function AccessTable({ entries, picked, onPick }: TableProps) {
  const { t } = useWording();
  const [opened, setOpened] = useState<ReadonlySet<FoldedKind>>(new Set());
  const rows = rowsOf(entries, opened, picked?.key);
  const stop = rows.find(({ key }) => key === picked?.key) ?? rows[0];
  const toggle = (fold: FoldedKind) => setOpened(new Set(toggled([...opened], fold, !opened.has(fold))));
  return (
    <table className="tb-ways" role="grid" aria-label={t('access.page')}>
      <thead>
        <tr>
          <th scope="col">{t('access.way')}</th>
          <th scope="col">{t('access.who')}</th>
          {POWERS.map((power) => (
            <th key={power} scope="col">
              {t(`power.${power}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody onKeyDown={moveFocus}>
        {rows.map((row) =>
          row.kind === 'entry' ? (
            <WayRow
              key={row.key}
              row={row}
              isStop={row === stop}
              picked={row.key === picked?.key ? picked : undefined}
              onPick={onPick}
            />
          ) : (
            <tr key={row.key}>
              <td colSpan={POWERS.length + 2} className="tb-ways-fold">
                <Button
                  variant="link"
                  data-stop
                  tabIndex={-1}
                  aria-expanded={row.isOpen}
                  onClick={() => toggle(row.key)}
                >
                  {row.isOpen ? t('ui.showFewer') : t('access.more', { count: row.count, fold: row.key })}
                </Button>
              </td>
            </tr>
          ),
        )}
      </tbody>
    </table>
  );
}

type RowProps = Omit<TableProps, 'entries'> & { row: Extract<TableRow, { kind: 'entry' }>; isStop: boolean };

function WayRow({ row: { entry, titles }, isStop, picked, onPick }: RowProps) {
  const { t } = useWording();
  const { key, remarks, whoLabel, alarm, powers, conditional } = entry;
  const cell = (power?: PickedCell['power']) => ({
    'data-stop': true,
    'aria-selected': picked !== undefined && picked.power === power,
    tabIndex: isStop && picked?.power === power ? 0 : -1,
    onFocus: () => onPick({ key, power }),
  });
  return (
    <tr>
      <th scope="row">
        {t('text', { text: titles })}
        {remarks.length > 0 && <small>{remarks.map((remark) => t(remark)).join(' · ')}</small>}
      </th>
      <td {...cell()}>
        <Badge tone={alarm ?? 'quiet'}>{t(whoLabel)}</Badge>
      </td>
      {POWERS.map((power) => {
        const had = powers.find((each) => each.power === power);
        const { label, how } = had ?? conditional.find((each) => each.power === power) ?? {};
        return (
          <td key={power} {...cell(power)} data-heading={t(`power.${power}`)} className={label ? undefined : 'tb-soft'}>
            {had && alarm ? <Badge tone={alarm}>{t(had.label)}</Badge> : t(label ?? 'cell.no')}{' '}
            {how && <small>{t(how)}</small>}
          </td>
        );
      })}
    </tr>
  );
}
