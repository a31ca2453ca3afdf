import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { tempFolder } from '../../electron/host/testing/folders';
import { mustRead, openHost } from '../../electron/host/testing/hosts';
import { pluginCopy } from '../../electron/host/testing/plugin-copy';
import { pluginSource } from '../../electron/cli/testing/run';
import {
  ANA,
  BRUNO,
  CLARA,
  configWith,
  FAMILY,
  FAMILY_FILES,
  FAMILY_SETTINGS,
  OTHERS,
  WEB,
} from '../activity/testing/family';
import { createBoard } from '../board';
import { plainText } from '../messages/plain';

const ONLY_YOU = 'Through this bot, only you can run commands, change settings, see your memory, and read past chats.';

function botWith(config, files = {}) {
  const host = openHost(
    { home: tempFolder({ 'config.yaml': config, ...FAMILY_FILES, ...(config && pluginCopy()), ...files }) },
    { pluginSource, env: { HOME: tempFolder(), USERPROFILE: tempFolder() } },
  );
  const board = createBoard(host);
  const ask = (guests = {}, owners?) =>
    board.sharing({ draft: [], platform: 'telegram', firstList: 'family', choices: { owners, guests } });
  async function save({ intents: draft }) {
    const { ticket } = await board.review({ draft, declinePlugin: false });
    expect(await board.save({ draft, declinePlugin: false, ticket })).toMatchObject({ kind: 'saved' });
    await board.load({});
    return parse((await mustRead(host)).text).plugins.entries.toolboard.settings;
  }
  return { ask, save };
}

/** For each column, the rows that are not "No". */
const levelsIn = ({ rows, guests }) =>
  Object.fromEntries(
    guests.map(({ key, cells }) => [
      key,
      Object.fromEntries(
        cells.flatMap(({ level, mixed }, at) => (level === 'no' ? [] : [[rows[at].id, level ?? plainText(mixed)]])),
      ),
    ]),
  );

test('a family’s bot is shared in one save, and opens again on what was saved', async () => {
  const { ask, save } = botWith('');
  expect(await ask()).toMatchObject({ owners: [], intents: [] });
  const levels = { reminders: 'yes', 'control-home': 'ask', 'read-files': 'yes' };
  const folders = { read: ['~/Recipes'], write: [] };
  const chosen = await ask({ [FAMILY]: { ids: [BRUNO, CLARA], levels, folders } }, [ANA]);
  expect(chosen.problems).toEqual([]);
  expect([chosen.summary.tone, plainText(chosen.summary.message)]).toEqual(['good', ONLY_YOU]);
  expect(plainText(chosen.guests[1].remark)).toBe('2 more people may message this bot');

  const settings = await save(chosen);
  settings.allowed_tools[FAMILY].sort();
  expect(settings).toEqual(FAMILY_SETTINGS);
  const again = await ask();
  expect(again).toMatchObject({ intents: [], owners: [{ name: 'Ana' }], guests: [{ folders }, {}] });
  expect(levelsIn(again)).toEqual({ [FAMILY]: { web: 'yes', ...levels }, [OTHERS]: { web: 'yes' } });
});

test('the only person on the allow-list is taken for the user, and a list with nobody in it is not saved', async () => {
  const { ask, save } = botWith('', { '.env': `TELEGRAM_BOT_TOKEN=invented\nTELEGRAM_ALLOWED_USERS=${ANA}\n` });
  const sharing = await ask({ [FAMILY]: { levels: { reminders: 'yes' } } });
  expect(levelsIn(sharing)[FAMILY]).toEqual({ web: 'yes', reminders: 'yes' });
  expect(sharing.problems).toMatchObject([{ id: 'share.nobody-in-list' }]);
  expect((await ask({ [FAMILY]: { ids: [BRUNO] } })).problems.map((each) => plainText(each))).toEqual([
    'Hermes does not let Bruno message this bot yet.',
  ]);
  expect(await save(sharing)).toEqual({ owners: { telegram: [ANA] }, allowed_tools: { [OTHERS]: WEB } });
});

test('a first Yes to files opens no folder, even if the one that is named is refused', async () => {
  const { ask } = botWith(configWith(FAMILY_SETTINGS));
  const foldersAfter = async (folders) =>
    (await ask({ [OTHERS]: { levels: { 'read-files': 'yes' }, folders } })).guests[1].folders;
  expect(await foldersAfter(undefined)).toEqual({ read: [], write: [] });
  expect(await foldersAfter({ read: ['Recipes'], write: [] })).toEqual({ read: [], write: [] });
  expect(await foldersAfter('anywhere')).toBeUndefined();
});

test('a saved list keeps its limits when it is emptied, and loses them only when it is removed', async () => {
  const emptied = botWith(configWith(FAMILY_SETTINGS));
  expect(await emptied.save(await emptied.ask({ [FAMILY]: { ids: [] } }))).toEqual({
    ...FAMILY_SETTINGS,
    people: { telegram: { family: [] } },
  });
  const removed = botWith(configWith(FAMILY_SETTINGS));
  expect(JSON.stringify(await removed.save(await removed.ask({ [FAMILY]: { isRemoved: true } })))).not.toContain(
    'family',
  );
});

test('a row that the matrix split says so', async () => {
  const { ask } = botWith(configWith({ ...FAMILY_SETTINGS, needs_approval: { [OTHERS]: ['web_extract'] } }));
  expect(levelsIn(await ask())[OTHERS]).toEqual({ web: 'May use web_search. Must ask you for web_extract.' });
});

test('the last line claims nothing that is not so', async () => {
  const lineOf = async (config, guests, files?) =>
    plainText((await botWith(config, files).ask(guests)).summary.message);
  const shared = configWith(FAMILY_SETTINGS);
  const giving = (levels) => ({ [FAMILY]: { levels } });
  expect(await lineOf(shared, giving({ terminal: 'yes' }))).toBe('Some other people can run commands on this machine.');
  expect(await lineOf(shared, giving({ terminal: 'ask' }))).not.toContain('run commands');
  expect(await lineOf(shared, giving({ memory: 'yes' }))).toMatch(
    /^[^.]*settings, and read past chats\. Some.*memory/u,
  );
  const withHidden = { [FAMILY]: { folders: { read: [tempFolder({ '.ssh/key': '' })], write: [] } } };
  expect(await lineOf(shared, withHidden)).toContain('Some other people can read your files');
  const withCommand = configWith({ ...FAMILY_SETTINGS, allowed_commands: { [FAMILY]: ['sethome'] } });
  expect(await lineOf(withCommand, {})).toContain('Some other people can change settings');

  const safeMode = { '.env': `${FAMILY_FILES['.env']}HERMES_SAFE_MODE=1\n` };
  expect(await lineOf(shared, {}, safeMode)).toMatch(/^Some other people can run commands.*Safe mode/u);
  const routes = [{ platform: 'telegram', chat_id: '-7', profile: 'work' }];
  const routed = configWith(FAMILY_SETTINGS, { multiplex_profiles: true, profile_routes: routes });
  expect(await lineOf(routed, {}, { 'profiles/work/config.yaml': '' })).toMatch(
    /^Some other people can run.*profile work/u,
  );
});
