import { useWording } from '../../i18n';
import { sortBy, useView } from '../../state/view';
import { IconMenu, MenuGroup, MenuItem } from '../../ui/Menu';
import { useUsage } from '../usage';

export function SortMenu({ tabIndex }: { tabIndex: number }) {
  const label = useWording().t('ui.sort.title');
  return (
    <IconMenu icon="sort" label={label} tabIndex={tabIndex}>
      <MenuGroup label={label}>
        <Orders />
      </MenuGroup>
    </IconMenu>
  );
}

function Orders() {
  const { t } = useWording();
  const current = useView((view) => view.order);
  const isCounted = useUsage()?.kind === 'counted';
  return (['group', 'cost', 'use'] as const).map((order) => (
    <MenuItem
      key={order}
      checked={order === current}
      disabled={order === 'use' && !isCounted}
      onSelect={() => sortBy(order)}
    >
      {t(`ui.sort.${order}`)}
    </MenuItem>
  ));
}
