import { IntlMessageFormat } from 'intl-messageformat';
import { createElement, Fragment, type ReactNode } from 'react';
import type { Message, MessageId, MessageValue } from '../../shared/messages';

/** One language's messages. Any may be missing, because the side panel has only some until it reaches its board. */
export type Catalog = Readonly<Partial<Record<MessageId, string>>>;
type Word<Result> = (message: Message | MessageId, values?: Message['values']) => Result;

export interface Wording {
  readonly language: string;
  /** Plain text, for names and attributes. */
  readonly t: Word<string>;
  /** Like `t`, but a message's `<code>` tags become elements. */
  readonly rich: Word<ReactNode>;
}

const isList = (value: MessageValue): value is readonly (string | Message)[] => Array.isArray(value);

export function createWording(language: string, catalog: Catalog): Wording {
  const formats = new Map<MessageId, IntlMessageFormat>();
  // The list formatter is made on first use, because making it takes longer than loading all the page's code.
  let lists: Intl.ListFormat | undefined;

  function formatOf(id: MessageId) {
    const format = formats.get(id) ?? new IntlMessageFormat(catalog[id] ?? id, language);
    formats.set(id, format);
    return format;
  }

  function wordAs<Part>(join: (parts: (Part | string)[]) => Part, code: (parts: (Part | string)[]) => Part) {
    function wordItem(item: string | Message) {
      return typeof item === 'string' ? item : word(item);
    }
    function wordValue(value: MessageValue) {
      if (typeof value === 'number') return value;
      if (!isList(value)) return wordItem(value);
      const items = value.map(wordItem);
      lists ??= new Intl.ListFormat(language);
      const parts = lists.formatToParts(items.map((_, index) => String(index)));
      return join(parts.map((part) => (part.type === 'element' ? items[Number(part.value)]! : part.value)));
    }
    const word: Word<Part> = (message, given) => {
      const { id, values = {} } = typeof message === 'string' ? { id: message, values: given } : message;
      const worded = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, wordValue(value)]));
      const result = formatOf(id).format<Part>({ code, ...worded });
      return join(Array.isArray(result) ? result : [result]);
    };
    return word;
  }

  const concatenate = (parts: string[]) => parts.join('');
  return {
    language,
    t: wordAs(concatenate, concatenate),
    rich: wordAs<ReactNode>(
      (parts) => createElement(Fragment, null, ...parts),
      (parts) => createElement('code', null, ...parts),
    ),
  };
}
