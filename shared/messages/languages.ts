import { en } from './en';
import type { MessageId } from './index';

export interface Translation {
  readonly locale: 'en' | 'pt-BR';
  readonly messages: Readonly<Record<MessageId, string>>;
}

export const ENGLISH: Translation = { locale: 'en', messages: en };

/**
 * The translation for a locale such as `pt_PT.UTF-8`. English is built in, and the others are loaded only when needed.
 */
export async function translationFor(locale: string): Promise<Translation> {
  return locale.startsWith('pt') ? { locale: 'pt-BR', messages: (await import('./pt-BR')).ptBR } : ENGLISH;
}
