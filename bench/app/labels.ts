import { say, type Message, type MessageId } from '../../shared/messages';
import { plainText } from '../../shared/messages/plain';

/** What a control says in English. Finding it by its message keeps the benchmark working when it is reworded. */
export const labelOf = (id: MessageId, values?: Message['values']): string => plainText(say(id, values));
