import type { Preferences } from '../../../shared/contract/shell';
import { useWording } from '../../i18n';
import { MenuGroup, MenuItem } from '../../ui/Menu';

type Language = Preferences['language'];

export function Languages({ chosen, onChoose }: { chosen: Language; onChoose: (language: Language) => void }) {
  const { t } = useWording();
  return (
    <MenuGroup label={t('ui.language.title')}>
      {(['system', 'en', 'pt-BR'] as const).map((language) => (
        <MenuItem key={language} checked={language === chosen} onSelect={() => onChoose(language)}>
          <span lang={language === 'system' ? undefined : language}>{t(`ui.language.${language}`)}</span>
        </MenuItem>
      ))}
    </MenuGroup>
  );
}
