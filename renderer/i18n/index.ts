import type { Preferences } from '../../shared/contract/shell';
import { usePreferences } from '../state/preferences';
import { createWording, type Catalog, type Wording } from './wording';

type Language = 'en' | 'pt-BR';

const wordings = new Map<string, Wording>();

/**
 * Provide English before anything is drawn. The window loads its messages itself; the side panel gets most from the
 * board.
 */
export function provideMessages(catalogs: Readonly<Partial<Record<Language, Catalog>>>) {
  for (const [language, catalog] of Object.entries(catalogs)) wordings.set(language, createWording(language, catalog));
}

export const languageOf = ({ language = 'system' }: Preferences): Language =>
  (language === 'system' ? navigator.language : language).startsWith('pt') ? 'pt-BR' : 'en';

/** A language that the user has just chosen may still be loading. */
const wordingFor = (preferences: Preferences) => wordings.get(languageOf(preferences)) ?? wordings.get('en')!;

export const useWording = () => usePreferences(wordingFor);

/** The wording for text outside React. Such text does not follow a later change of language. */
export const currentWording = () => wordingFor(usePreferences.getState());
