import { expect, test } from 'vitest';
import { usedMessages } from './packing.mjs';

test('a message stays if the code names it, whole or by its beginning, or if the router sends it', () => {
  const kept = ['text', 'a.whole', 'b.part.one', 'c.step-two', 'd.base.ending', 'host.notSaved'];
  const dropped = ['texts', 'a.wholesale', 'b.other', 'history.title'];
  const code = 't("text"),t(`a.whole`),t(`b.part.${x}`),t(`c.step-${y}`),t(`${z?"d.base":z}.ending`),`h${x}`';
  const catalog = Object.fromEntries([...kept, ...dropped].map((id) => [id, 'Words']));
  expect(Object.keys(usedMessages(catalog, 'en', code))).toEqual(kept);
});
