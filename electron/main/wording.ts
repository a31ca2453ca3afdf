import { app } from 'electron';
import type { Message } from '../../shared/messages';
import { plainText } from '../../shared/messages/plain';
import { ptBR } from '../../shared/messages/pt-BR';
import { openMemory } from './stored';

/** Words a message for menus and native dialogs, in the language that is chosen at that moment. */
export function word(message: Message): string {
  const { language = 'system' } = openMemory(app.getPath('userData')).preferences.get();
  // The app's locale is the page's `navigator.language`, so both come to the same language.
  const isPortuguese = (language === 'system' ? app.getLocale() : language).startsWith('pt');
  return isPortuguese ? plainText(message, ptBR, 'pt-BR') : plainText(message);
}
