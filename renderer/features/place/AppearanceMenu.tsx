import { useWording } from '../../i18n';
import { useBackend } from '../../state/context';
import { prefer, usePreferences } from '../../state/preferences';
import { IconMenu, MenuGroup, MenuItem } from '../../ui/Menu';
import { Languages } from './Languages';

export function AppearanceMenu() {
  const { t } = useWording();
  const backend = useBackend();
  const { theme: current = 'system', language: chosen = 'system' } = usePreferences();
  return (
    <IconMenu icon="sliders" label={t('ui.appearance')} placement="bottom-end">
      <MenuGroup label={t('ui.theme.title')}>
        {(['system', 'light', 'dark'] as const).map((theme) => (
          <MenuItem key={theme} checked={theme === current} onSelect={() => prefer(backend, { theme })}>
            {t(`ui.theme.${theme}`)}
          </MenuItem>
        ))}
      </MenuGroup>
      <Languages chosen={chosen} onChoose={(language) => prefer(backend, { language })} />
    </IconMenu>
  );
}
