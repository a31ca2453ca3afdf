import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { prefer, usePreferences } from '../../state/preferences';
import { IconButton } from '../../ui/controls';
import { Menu, MenuGroup, MenuItem } from '../../ui/Menu';
import { Languages } from './Languages';

export function AppearanceMenu() {
  const { t } = useWording();
  const backend = useBackend();
  const { theme: current = 'system', language: chosen = 'system' } = usePreferences();
  const label = t('ui.appearance');
  return (
    <Menu
      label={label}
      placement="bottom-end"
      trigger={(props) => <IconButton icon="sliders" label={label} {...props} />}
    >
      <MenuGroup label={t('ui.theme.title')}>
        {(['system', 'light', 'dark'] as const).map((theme) => (
          <MenuItem key={theme} checked={theme === current} onSelect={() => prefer(backend, { theme })}>
            {t(`ui.theme.${theme}`)}
          </MenuItem>
        ))}
      </MenuGroup>
      <Languages chosen={chosen} onChoose={(language) => prefer(backend, { language })} />
    </Menu>
  );
}
