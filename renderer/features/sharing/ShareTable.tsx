import { memo, useLayoutEffect, useRef, useState } from 'react';
import { LEVELS, type Level } from '../../../shared/contract/options';
import type { GuestColumn, SharingRow } from '../../../shared/contract/sharing';
import { useWording } from '../../i18n';
import { Choice } from '../../ui/Choice';
import { Button } from '../../ui/controls';
import { withLevel, type TableProps } from './choices';
import { FolderChoice } from './FolderChoice';
import { GuestHead, NewList, OwnersHead } from './heads';

export function ShareTable(props: TableProps) {
  const { sharing, choices, isPending, change, editFolders } = props;
  const { rows, guests } = sharing;
  const { t, rich } = useWording();
  const [showsAll, setShowsAll] = useState(false);
  const rest = rows.filter(({ isMain }) => !isMain).length;

  // The table replaces the "who are you" question and its focused control, so it takes the focus when it appears.
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => ref.current?.querySelector<HTMLElement>('th:nth-of-type(2) button')?.focus(), []);

  return (
    <div ref={ref} className="tb-share">
      <table aria-label={t('share.table')}>
        <thead>
          <tr>
            <td />
            <OwnersHead {...props} />
            {guests.map((guest) => (
              <GuestHead key={guest.key} guest={guest} {...props} />
            ))}
            <td className="tb-share-more">
              <NewList {...props} />
            </td>
          </tr>
        </thead>
        <tbody>
          {rows.map(
            (row, at) =>
              (row.isMain || showsAll) && (
                <tr key={row.id}>
                  <th scope="row">
                    {t(row.label)}
                    {row.remarks.map((remark) => (
                      <span key={remark.id} className="tb-soft">
                        {' '}
                        {rich(remark)}
                      </span>
                    ))}
                  </th>
                  <td className="tb-soft tb-share-own">{t('share.level.yes')}</td>
                  {guests.map((guest) => (
                    <Cell
                      key={guest.key}
                      row={row}
                      at={at}
                      guest={guest}
                      pending={isPending ? choices.guests[guest.key]?.levels?.[row.id] : undefined}
                      change={change}
                      editFolders={editFolders}
                    />
                  ))}
                  <td className="tb-share-more" />
                </tr>
              ),
          )}
        </tbody>
      </table>
      {rest > 0 && (
        <p className="tb-cluster">
          <Button variant="link" aria-expanded={showsAll} onClick={() => setShowsAll(!showsAll)}>
            {showsAll ? t('share.rest.hide') : t('share.rest.show', { count: rest })}
          </Button>
          {!showsAll && <span className="tb-soft">{t('share.rest.off', { count: rest })}</span>}
        </p>
      )}
    </div>
  );
}

interface CellProps extends Pick<TableProps, 'change' | 'editFolders'> {
  row: SharingRow;
  at: number;
  guest: GuestColumn;
  /** The level that the user chose, while the board has yet to answer. */
  pending: Level | undefined;
}

/** Memoized, so that a choice redraws one cell of a table that can have hundreds. */
const Cell = memo(function Cell({ row, at, guest, pending, change, editFolders }: CellProps) {
  const { t, rich } = useWording();
  const { level, mixed } = guest.cells[at] ?? {};
  return (
    <td>
      <span className="tb-hint tb-share-whose" aria-hidden>
        {t(guest.label)}
      </span>
      <div className="tb-cluster">
        <Choice
          label={t('share.cell', { row: row.label, column: guest.label })}
          options={LEVELS}
          value={pending ?? level}
          nameOf={(option) => t(`share.level.${option}`)}
          onChange={(option) => change(withLevel(guest.key, row.id, option))}
        />
        {row.files && level !== 'no' && (
          <FolderChoice use={row.files} guest={guest} change={change} editFolders={editFolders} />
        )}
      </div>
      {mixed && <p className="tb-hint">{rich(mixed)}</p>}
    </td>
  );
});
