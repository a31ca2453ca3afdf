import { describe, expect, test } from 'vitest';
import { createBoard } from '../../shared/board';
import { tempFolder } from '../host/testing/folders';
import { openHost } from '../host/testing/hosts';
import { homeWith } from './testing/run';

const KEYS = { '.env': 'HASS_TOKEN=token\nXAI_API_KEY=key\n' };
const TOOL_OF = { homeassistant: 'ha_call_service', x_search: 'x_search' };

const stateIn = async ({ json }, name, platform = 'telegram') =>
  (await json(`why ${name} --platform ${platform}`)).answers[0].state;

describe.each(Object.entries(TOOL_OF))('%s, before its key is set', (toolset, tool) => {
  test('is waiting where the key would bring it, and no column has it yet', async () => {
    const home = homeWith({ 'config.yaml': 'platform_toolsets:\n  slack: [file]\n' });
    expect([await stateIn(home, toolset), await stateIn(home, toolset, 'slack')]).toEqual(['waiting', 'off']);
    expect((await home.on('telegram')).selected).not.toContain(tool);
  });

  test.each([
    ['--platform telegram', 'telegram'],
    ['--platform telegram/groups --install-plugin', 'telegram/groups'],
    ['--everywhere', 'api_server'],
  ])('stays off after `disable %s`, and nothing else changes', async (flags, column) => {
    const home = homeWith({ 'config.yaml': '' });
    const allowed = async () => (await home.json(`list --platform ${column}`)).surfaces[column].allowed;
    const had = await allowed();
    const { status, notes } = await home.json(`disable ${toolset} ${flags}`);
    expect([status, notes]).toEqual([
      'saved',
      expect.arrayContaining([expect.stringMatching(`no longer turn ${toolset} on`)]),
    ]);
    expect(await allowed()).toEqual(had);
    home.write(KEYS);
    expect(await allowed()).not.toContain(tool);
    expect((await home.on('discord')).allowed.includes(tool)).toBe(flags !== '--everywhere');
  });

  test('is written into the list by `enable`', async () => {
    const home = homeWith({ 'config.yaml': '' });
    await home.toolboard(`enable ${toolset} --platform telegram`);
    expect((await home.on('telegram')).selected).toContain(tool);
  });
});

test.each([
  ['ha_call_service', 'telegram'],
  ['homeassistant', 'telegram/groups'],
])('a denial of %s on %s needs the plugin, and `enable` takes just that back', async (name, column) => {
  const home = homeWith({ 'config.yaml': '' });
  expect((await home.toolboard(`disable ${name} --platform ${column}`)).code).toBe(3);
  await home.toolboard(`disable ${name} --platform ${column} --install-plugin`);
  expect([await stateIn(home, name, column), await stateIn(home, 'ha_get_state')]).toEqual(['off', 'waiting']);
  expect((await home.json('check')).findings.filter(({ severity }) => severity !== 'note')).toEqual([]);
  await home.toolboard(`enable ${name} --platform ${column}`);
  expect([await stateIn(home, name, column), await stateIn(home, 'ha_get_state')]).toEqual(['waiting', 'waiting']);
  expect(home.config()).not.toContain('platform_toolsets');
});

test('the review says when a change to a default list ends the waiting, and when a reset starts it again', async () => {
  const home = homeWith({ 'config.yaml': '' });
  const about = async (line) =>
    (await home.json(line)).notes.filter((note) => note.includes('once you add its API key'));
  expect(await about('disable todo --platform telegram')).toEqual([
    expect.stringMatching(/no longer turn homeassistant on for Telegram/u),
    expect.stringMatching(/no longer turn x_search on for Telegram/u),
  ]);
  expect(await about('disable file --platform telegram')).toEqual([]);
  expect(await about('reset --platform telegram')).toEqual([
    expect.stringMatching(/will turn homeassistant on for Telegram/u),
    expect.stringMatching(/will turn x_search on for Telegram/u),
  ]);
});

test('a save that only ends the waiting has an effect, in History too, and undoing it by hand is drift', async () => {
  const home = homeWith({ 'config.yaml': '' });
  const effects = [
    { surfaces: ['discord'], lost: [], waiting: expect.arrayContaining([{ toolset: 'x_search', comesOn: false }]) },
  ];
  expect((await home.json('disable x_search --platform discord')).effects).toMatchObject(effects);
  expect((await home.json('history')).history).toMatchObject([{ effects }]);
  expect((await home.toolboard('history')).stdout).toContain('x_search will stay off when its key is set');
  home.write({ 'config.yaml': '' });
  expect((await home.toolboard('check')).stdout).toContain('discord: x_search will come on when its key is set');
  expect((await home.json('restore last-seen')).status).toBe('saved');
  expect(await stateIn(home, 'x_search', 'discord')).toBe('off');
});

describe('in a draft', () => {
  const flip = (kind, name, on, column = 'telegram') => ({
    kind: 'switch',
    target: { kind, name },
    columns: [column],
    on,
  });
  const off = flip('toolset', 'homeassistant', false);
  const open = (files = {}) => createBoard(openHost({ home: tempFolder({ 'config.yaml': '', ...files }) }));

  test('switching a waiting toolset off and on writes nothing', async () => {
    expect((await open().preview({ draft: [off, { ...off, on: true }] })).draft).toEqual([]);
  });

  test('the switch outlasts other clicks that cancel out', async () => {
    const others = [flip('toolset', 'todo', false, 'slack'), flip('tool', 'todo', true, 'slack')];
    const { notes } = await open().review({ draft: [off, ...others], declinePlugin: false });
    expect(JSON.stringify(notes)).toMatch(/waiting-ends.*ha_call_service/u);
  });

  test('the switch holds if the key is set before it is saved', async () => {
    const { draft } = await open().preview({ draft: [off] });
    const { effects, refusals } = await open({ '.env': 'HASS_TOKEN=token\n' }).preview({ draft });
    expect([refusals, effects]).toMatchObject([
      [],
      [{ columns: ['telegram'], lost: expect.arrayContaining(['ha_call_service']) }],
    ]);
  });
});

test('Capabilities names the platforms that the matrix shows with Home Assistant', async () => {
  const homeAssistantIn = async (files) => {
    const board = createBoard(openHost({ home: tempFolder(files) }));
    return (await board.capabilities({})).find(({ id }) => id === 'homeassistant');
  };
  const config = { 'config.yaml': 'platform_toolsets: {cli: [file]}\n' };
  expect(await homeAssistantIn(config)).toMatchObject({
    selectedOn: [],
    waitingOn: expect.arrayContaining(['telegram']),
  });
  expect((await homeAssistantIn({ ...config, ...KEYS })).selectedOn).toContain('homeassistant');
});
