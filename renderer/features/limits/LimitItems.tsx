import type { ColumnPreview } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { MenuItem } from '../../ui/Menu';
import { openLimitDialog } from '../../state/limits';

/** For a column's menu: the limits that are no ticks. */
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

/** What those limits come to, for the top of the menu. */
export function LimitSummary({ preview: { conditions } }: { preview: ColumnPreview }) {
  const { rich } = useWording();
  return conditions.summary.map((message, at) => <p key={at}>{rich(message)}</p>);
}
