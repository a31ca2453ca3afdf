import { expect, test } from 'vitest';
import { plainText } from '../messages/plain';
import { off, on, tool } from '../testing/planning';
import { boardWith } from './testing/board';

const CONFIG = `
platform_toolsets: { telegram: [file, web, no_mcp] }
mcp_servers: { notes: { command: x }, mail: { command: x } }
`;
const read = (text, draft = []) => boardWith(CONFIG)('command', { text, column: 'telegram', draft });

test.each([
  ['/tools disable web  patch web', [off('web'), off(tool('patch'))]],
  [' /tools enable notes notes:find ', [on('mcp-notes'), on(tool('mcp__notes__find'))]],
  ['/tools disable mcp-*', [off('mcp-*')]],
  ['/tools enable terminal', [on('terminal')]],
  ['/tools enable terminal --tool', [on(tool('terminal'))]],
])('%s takes names as the command line does', async (text, intents) => {
  expect((await read(text)).intents).toEqual(intents);
});

test.each([
  ['/', ['/tools ']],
  ['/tools ', ['/tools list ', '/tools enable ', '/tools disable ']],
  ['/tools enable web NOTES:', ['/tools enable web notes:find ', '/tools enable web notes:erase ']],
  ['/tools enable read_file read_f', []],
  ['/tools enable -', ['/tools enable --tool ']],
])('%s is completed', async (text, texts) => {
  expect((await read(text)).completions.map((completion) => completion.text)).toEqual(texts);
});

test('a whole name comes before the longer ones that start with it', async () => {
  expect((await read('/tools enable search')).completions[0].word).toBe('search');
});

test.each([
  ['/tools disable termi', false, 'Type /tools'],
  ['/tools disable', false, 'Type /tools'],
  ['/tools disable web termnal', true, 'Did you mean terminal?'],
  ['/tools disable __proto__', true, 'is called __proto__'],
  ['/tools disable mail:send', true, 'not been listed yet'],
  ['/tools list web', true, 'Type /tools'],
  ['/tool list', true, 'Type /tools'],
])('%s does nothing', async (text, isWrong, said) => {
  const view = await read(text);
  expect(view).toMatchObject({ isWrong, intents: [], listing: [] });
  expect(plainText(view.message)).toContain(said);
});

test('it says when nothing would change', async () => {
  expect(plainText((await read('/tools enable file web')).message)).toBe('file and web are already on for Telegram.');
  expect(plainText((await read('/tools enable file tts')).message)).toBe('Enter turns file and tts on for Telegram.');
});

test('the list follows the draft', async () => {
  const [whole, partly, none] = (await read('/tools list', [off(tool('patch'))])).listing.map(({ names }) => names);
  expect([whole, partly]).toEqual([['web', 'bfl'], ['file']]);
  expect(none).toContain('mcp-notes');
});
