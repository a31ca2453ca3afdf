import type { Message } from '../../shared/messages';
import { plainText } from '../../shared/messages/plain';

/** Words a message for menus and native dialogs. */
export type Wording = (message: Message) => string;

export const word: Wording = (message) => plainText(message);
