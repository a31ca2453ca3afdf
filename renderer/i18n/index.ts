import type { Preferences } from '../../shared/contract/shell';
import { usePreferences } from '../state/preferences';
import { createWording, type Catalog, type Wording } from './wording';

type Language = 'en' | 'pt-BR';

let wordings: Readonly<Record<Language, Wording>>;

/** Call this before drawing what needs them. The window has every message built in; the side panel gets most from the board. */
export function provideMessages(catalogs: Readonly<Record<Language, Catalog>>) {
  wordings = { en: createWording('en', catalogs.en), 'pt-BR': createWording('pt-BR', catalogs['pt-BR']) };
}

const wordingFor = ({ language = 'system' }: Preferences) =>
  wordings[(language === 'system' ? navigator.language : language).startsWith('pt') ? 'pt-BR' : 'en'];

export const useWording = () => usePreferences(wordingFor);

/** For text outside React, which does not follow a later change. */
export const currentWording = () => wordingFor(usePreferences.getState());
