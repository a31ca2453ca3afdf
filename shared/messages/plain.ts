import { IntlMessageFormat } from 'intl-messageformat';
import { en } from './en';
import type { Message, MessageId, MessageValue } from './index';

const ICU_SYNTAX = /[{}<>']/;

// By default the library first lists every locale that Intl supports, which takes a twentieth of `toolboard list`.
IntlMessageFormat.resolveLocale = (locale) => new Intl.Locale(String(locale));

const parsedMessages = new Map<string, IntlMessageFormat>();

/** A long table words the same few messages thousands of times, so each is parsed only once. */
function parsed(text: string, locale: string): IntlMessageFormat {
  const key = `${locale} ${text}`;
  const format = parsedMessages.get(key) ?? new IntlMessageFormat(text, locale);
  parsedMessages.set(key, format);
  return format;
}

/** Words a message without markup, for the command line, menus and dialogs. */
export function plainText(message: Message, catalog: Readonly<Record<MessageId, string>> = en, locale = 'en'): string {
  // A message with no ICU syntax, such as a menu's label, needs no parsing.
  if (!ICU_SYNTAX.test(catalog[message.id])) return catalog[message.id];
  const word = (part: string | Message): string => (typeof part === 'string' ? part : plainText(part, catalog, locale));
  const worded = (value: MessageValue): string | number => {
    if (typeof value === 'number') return value;
    return typeof value === 'string' || 'id' in value
      ? word(value)
      : new Intl.ListFormat(locale).format(value.map(word));
  };
  const values = Object.fromEntries(Object.entries(message.values ?? {}).map(([name, value]) => [name, worded(value)]));
  const code = (parts: string[]): string => parts.join('');
  return String(parsed(catalog[message.id], locale).format<string>({ ...values, code }));
}
