import { isFixed, stateAt } from '../../../shared/contract/cells';
import type { ColumnView } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { addToDraft } from '../../state/draft';
import { IconMenu, MenuItem } from '../../ui/Menu';
import type { TargetLine } from './lines';

interface RowActionsProps {
  line: TargetLine;
  columns: readonly ColumnView[];
  /** The row's states: one for the Block everywhere switch, then one for each column. */
  cells: string;
}

export function RowActions({ tabIndex, ...row }: RowActionsProps & { tabIndex: number }) {
  const { t } = useWording();
  return (
    <IconMenu icon="more" label={t('ui.matrix.actions', row.line.target)} tabIndex={tabIndex}>
      <SwitchAll {...row} on />
      <SwitchAll {...row} on={false} />
    </IconMenu>
  );
}

function SwitchAll({ line, columns, cells, on }: RowActionsProps & { on: boolean }) {
  const { t } = useWording();
  // Switching a whole row on skips the parts, so that a part keeps its own denials until the user ticks it there.
  const possible = columns
    .filter(({ part }, index) => !(on && part) && !isFixed(stateAt(cells, index + 1)))
    .map(({ key }) => key);
  return (
    <MenuItem
      disabled={possible.length === 0}
      onSelect={() => addToDraft({ kind: 'switch', target: line.target, columns: possible, on, ifBlocked: 'skip' })}
    >
      {t(on ? 'ui.matrix.allOn' : 'ui.matrix.allOff')}
    </MenuItem>
  );
}
