import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { prefer } from '../../state/preferences';
import { DropButton } from '../../ui/controls';
import { Menu, MenuGroup, MenuItem } from '../../ui/Menu';
import { PERIODS, useDays, useUsage } from './queries';

export function UsagePicker() {
  const { t, rich } = useWording();
  const [backend, days, usage] = [useBackend(), useDays(), useUsage()];
  const notes = usage?.kind === 'failed' ? [usage.message] : usage?.notes;
  return (
    <Menu
      label={t('usage.picker.title')}
      placement="bottom-end"
      trigger={(props) => (
        <DropButton variant="quiet" {...props}>
          {usage?.kind === 'failed' ? t('usage.picker.failed') : t('usage.picker', { days })}
        </DropButton>
      )}
    >
      <MenuGroup
        label={t('usage.picker.title')}
        hint={notes?.map((note, at) => (
          <p key={at}>{rich(note)}</p>
        ))}
      >
        {([...PERIODS, 0] as const).map((usageDays) => (
          <MenuItem key={usageDays} checked={usageDays === days} onSelect={() => prefer(backend, { usageDays })}>
            {t('usage.picker.choice', { days: usageDays })}
          </MenuItem>
        ))}
      </MenuGroup>
    </Menu>
  );
}
