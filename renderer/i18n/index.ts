import type { Preferences } from '../../shared/contract/shell';
import { en } from '../../shared/messages/en';
import { ptBR } from '../../shared/messages/pt-BR';
import { usePreferences } from '../state/preferences';
import { createWording } from './wording';

const english = createWording('en', en);
const portuguese = createWording('pt-BR', ptBR);

const wordingFor = ({ language = 'system' }: Preferences) =>
  (language === 'system' ? navigator.language : language).startsWith('pt') ? portuguese : english;

export const useWording = () => usePreferences(wordingFor);

/** For text outside React, which does not follow a later change. */
export const currentWording = () => wordingFor(usePreferences.getState());
