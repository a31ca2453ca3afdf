import { en } from '../../shared/messages/en';
import { usePreferences } from '../state/preferences';
import { createWording, type Wording } from './wording';

const english = createWording('en', en);
const wordings: readonly Wording[] = [english];

const baseOf = (language: string) => language.split('-')[0];

function wordingFor(preference = 'system'): Wording {
  const wanted = baseOf(preference === 'system' ? navigator.language : preference);
  return wordings.find(({ language }) => baseOf(language) === wanted) ?? english;
}

export const useWording = () => wordingFor(usePreferences((preferences) => preferences.language));

/** For text outside React, which does not follow a later change. */
export const currentWording = () => wordingFor(usePreferences.getState().language);
