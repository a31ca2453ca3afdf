import type { ColumnPreview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { MenuItem } from '../../ui/Menu';
import { openLimitDialog } from '../../state/limits';

/** The items of a column's menu for the limits that its ticks do not show: folders, approval and chat commands. */
export function LimitItems({ column, preview: { conditions } }: { column: string; preview: ColumnPreview }) {
  const { t } = useWording();
  const kinds = [
    'folders' as const,
    ...(conditions.isChat ? (['approval'] as const) : []),
    ...(conditions.isChat && conditions.hasGuests ? (['commands'] as const) : []),
  ];
  return kinds.map((kind) => (
    <MenuItem key={kind} onSelect={() => openLimitDialog({ kind, column })}>
      {t(`limit.open.${kind}`)}
    </MenuItem>
  ));
}

/** A summary of a column's folders, approval and chat commands, for the top of its menu. */
export function LimitSummary({ preview: { conditions } }: { preview: ColumnPreview }) {
  const { rich } = useWording();
  return conditions.summary.map((message, at) => <p key={at}>{rich(message)}</p>);
}
