import { expect, test } from 'vitest';
import { homeWith } from './testing/run';

const WITH_GMAIL = { 'config.yaml': 'mcp_servers:\n  gmail: {command: x}\n' };

test.each([
  ['images', ['vision', 'image_gen']],
  ['email', ['mcp-gmail']],
  ['read files', ['file']],
  ['smart home', ['homeassistant']],
  ['terminal', ['terminal']],
])('why %s explains %j', async (words, names) => {
  const { answers } = await homeWith(WITH_GMAIL).json(`why ${words} --platform cli`);
  expect(answers.map(({ name }) => name)).toEqual(names);
});

test.each([
  ['termnal', /terminal/],
  ['email', /toolboard list --platform email/],
  ['e', /Ask about one of them/],
])('why %s has no answer, and says where to go on', async (words, advice) => {
  expect(await homeWith({ 'config.yaml': '' }).toolboard(`why ${words}`)).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(advice),
  });
});
