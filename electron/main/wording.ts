import { app } from 'electron';
import type { Message } from '../../shared/messages';
import { ENGLISH, translationFor } from '../../shared/messages/languages';
import { plainText } from '../../shared/messages/plain';
import { openMemory } from './stored';

let translation = ENGLISH;

/** Call this before anything is worded, and again after the user has chosen a language. */
export async function loadLanguage(): Promise<void> {
  const { language = 'system' } = openMemory(app.getPath('userData')).preferences.get();
  // The app's locale is the page's `navigator.language`, so both come to the same language.
  translation = await translationFor(language === 'system' ? app.getLocale() : language);
}

/** Words a message for menus and native dialogs. */
export const word = (message: Message): string => plainText(message, translation.messages, translation.locale);
