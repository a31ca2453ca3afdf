import type { ReadyBoard } from '../../../shared/contract/views';
import { useWording } from '../../i18n';
import { useClient } from '../../state/context';
import { attempt } from '../../state/notice';
import { Badge, Button } from '../../ui/controls';
import { Icon } from '../../ui/Icon';
import { Menu, MenuGroup, MenuItem } from '../../ui/Menu';

export function CatalogPicker({ catalog }: { catalog: ReadyBoard['catalog'] }) {
  const { t } = useWording();
  const { backend, reload } = useClient();
  const choose = (version?: string) => attempt(backend.board.chooseCatalog({ version }).finally(reload));
  const byUser = catalog.pickedBy === 'user';
  const isFixed = catalog.pickedBy === 'file';
  const name = ({ version, verified }: (typeof catalog.choices)[number]) => (
    <span>
      {t('ui.catalog.version', { version })} {!verified && <Badge tone="warning">{t('ui.catalog.unverified')}</Badge>}
    </span>
  );

  return (
    <Menu
      label={t('ui.catalog.title')}
      placement="bottom-end"
      trigger={(props) => (
        <Button variant="quiet" {...props}>
          {name(catalog)}
          <Icon name="down" />
        </Button>
      )}
    >
      <MenuGroup
        label={t('ui.catalog.title')}
        hint={t(`ui.catalog.pickedBy.${catalog.pickedBy}`, { version: catalog.version })}
      >
        <MenuItem checked={!byUser} disabled={isFixed} onSelect={() => choose()}>
          {t('ui.catalog.automatic')}
        </MenuItem>
        {catalog.choices.map((choice) => (
          <MenuItem
            key={choice.version}
            checked={byUser && choice.version === catalog.version}
            disabled={isFixed}
            onSelect={() => choose(choice.version)}
          >
            {name(choice)}
          </MenuItem>
        ))}
      </MenuGroup>
    </Menu>
  );
}
