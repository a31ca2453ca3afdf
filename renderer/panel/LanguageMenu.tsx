import * as sdk from '@hermes/plugin-sdk';
import { useEffect } from 'react';
import { Languages } from '../features/place';
import { useWording } from '../i18n';
import { usePreferences } from '../state/preferences';
import { IconMenu } from '../ui/Menu';
import { useChoices } from './choices';

const useHostLanguage = sdk.useI18n ?? (() => ({ locale: 'en' }));

/**
 * Sets the panel's language. "System" follows Hermes Desktop only if that is in Portuguese: Hermes falls back to
 * English, so its English must not overrule the system's language.
 */
export function useFollowedLanguage() {
  const chosen = useChoices((choices) => choices.language);
  const { locale } = useHostLanguage();
  const language = chosen === 'system' && locale.startsWith('pt') ? 'pt-BR' : chosen;
  useEffect(() => usePreferences.setState({ language }), [language]);
}

export function LanguageMenu() {
  const { t } = useWording();
  const chosen = useChoices((choices) => choices.language);
  return (
    <IconMenu icon="more" label={t('ui.language.title')} placement="bottom-end">
      <Languages chosen={chosen} onChoose={(language) => useChoices.setState({ language })} />
    </IconMenu>
  );
}
