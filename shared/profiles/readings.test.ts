import { expect, test } from 'vitest';
import { tempFolder, writeFiles } from '../../electron/host/testing/folders';
import { openHost } from '../../electron/host/testing/hosts';
import { createBoard } from '../board';

const openBot = (name, toolsets) => ({
  [`profiles/${name}/config.yaml`]: `platform_toolsets:\n  telegram: [${toolsets}]\n`,
  [`profiles/${name}/.env`]: `TELEGRAM_BOT_TOKEN=${name}:invented\nTELEGRAM_ALLOW_ALL_USERS=true\n`,
});

/** How often any home is read while the open ways of so many profiles are closed and reviewed. */
async function readingsFor(count) {
  const bots = Array.from({ length: count }, (_, at) => openBot(`team${at}`, 'terminal'));
  let readings = 0;
  const counted = (host) => ({
    ...host,
    readHome() {
      readings++;
      return host.readHome();
    },
    profiles: async () => (await host.profiles()).map(counted),
  });
  const board = createBoard(counted(openHost({ home: tempFolder(Object.assign({ 'config.yaml': '' }, ...bots)) })));
  const { otherProfiles } = await board.closeOpenWays({ draft: [] });
  expect(otherProfiles).toHaveLength(count);
  for (const each of otherProfiles) await board.reviewProfile({ ...each, isCopy: false, declinePlugin: false });
  return readings;
}

test('three times the profiles take at most three times the readings', async () => {
  expect(await readingsFor(6)).toBeLessThanOrEqual(3 * (await readingsFor(2)));
});

test('a profile that was edited since it was last read is closed as it is now', async () => {
  const home = tempFolder({ 'config.yaml': '', ...openBot('work', 'todo'), ...openBot('family', 'terminal') });
  const board = createBoard(openHost({ home }));
  const toClose = async () => (await board.closeOpenWays({ draft: [] })).otherProfiles.map(({ profile }) => profile);
  expect(await toClose()).toContain('family');
  writeFiles(home, { 'profiles/family/.env': '' });
  expect(await toClose()).not.toContain('family');
});

test('the review warns of what another profile’s open bot gains through this profile’s kanban workers', async () => {
  const onlyTodo = 'platform_toolsets:\n  cli: [todo]\n';
  const home = tempFolder({
    'config.yaml': onlyTodo,
    '.env': 'HASS_TOKEN=invented\n',
    ...openBot('work', ''),
    'profiles/work/config.yaml': `toolsets: [kanban]\n${onlyTodo}  telegram: [kanban]\n`,
  });
  const board = createBoard(openHost({ home }));
  const { targets } = await board.lookUp({ names: ['homeassistant'], as: 'any' });
  const draft = [{ kind: 'switch', target: targets[0], columns: ['cli'], on: true }];
  const { notes } = await board.review({ draft, declinePlugin: false });
  expect(notes.map(({ message }) => message.id)).toContain('review.power');
});
