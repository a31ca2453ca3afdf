import { chmodSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createBoard } from '../../shared/board';
import { off } from '../../shared/testing/planning';
import { contentsOf } from '../host/testing/folders';
import { openHost } from '../host/testing/hosts';
import { homeWith } from './testing/run';

const listing = (names) => `platform_toolsets:\n  telegram: [${names}]\n`;
const NOTES = 'mcp_servers:\n  notes: {command: x}\n';

function threeProfiles(work = listing('terminal, todo, file')) {
  const cli = homeWith({
    'config.yaml': listing('web, terminal') + NOTES,
    'profiles/family/config.yaml': listing('web'),
    'profiles/work/config.yaml': work,
  });
  return { ...cli, configOf: (name) => readFileSync(join(cli.home, 'profiles', name, 'config.yaml'), 'utf8') };
}

test('a change is planned for each profile by itself, and is a save in each history', async () => {
  const { json, home, config, configOf } = threeProfiles();
  const files = contentsOf(home);
  const command = 'disable terminal --platform telegram --all-profiles';
  expect(await json(`${command} --dry-run`)).toMatchObject({ status: 'dry-run' });
  expect(contentsOf(home)).toEqual(files);

  expect(await json(command)).toMatchObject({
    status: 'saved',
    profiles: [
      { profile: 'default', status: 'saved', effects: [{ surfaces: ['telegram'], gained: [] }] },
      { profile: 'family', status: 'unchanged' },
      { profile: 'work', status: 'saved' },
    ],
  });
  expect([config(), configOf('work')]).toEqual([listing('web') + NOTES, listing('todo, file')]);
  expect((await json('history --profile work')).history).toHaveLength(1);
  expect(await json(command)).toMatchObject({ status: 'unchanged' });
});

test.each([
  ['refuses it', `${listing('web')}agent:\n  disabled_toolsets: [memory]\n`, 3, 'blocked'],
  ['cannot be read', 'a: [b\n', 2, undefined],
  ['cannot be edited', `a: [b,\nc]\n${listing('web')}`, 3, 'not-saved'],
])('nothing is written if one profile %s', async (_, work, code, cause) => {
  const { toolboard, home } = threeProfiles(work);
  const files = contentsOf(home);
  const result = await toolboard('enable memory --platform telegram --all-profiles --json');
  expect(result).toMatchObject({ code, stderr: expect.stringMatching(/^Profile work:\n.*in any profile/su) });
  expect(JSON.parse(result.stdout).error).toMatchObject({ profile: 'work', ...(cause && { code: cause }) });
  expect(contentsOf(home)).toEqual(files);
});

test('nothing is written if one profile’s config is read-only', async () => {
  const { toolboard, home, config } = threeProfiles();
  chmodSync(join(home, 'profiles/work/config.yaml'), 0o444);
  expect((await toolboard('disable terminal --platform telegram --all-profiles')).code).toBe(3);
  expect(config()).toContain('terminal');
});

test('disable skips a profile that lacks the name, but not a name that all lack, and enable skips none', async () => {
  const { toolboard, config } = threeProfiles();
  expect((await toolboard('disable notez --everywhere --all-profiles')).code).toBe(2);
  expect((await toolboard('enable notes --platform slack --all-profiles')).code).toBe(2);
  expect(await toolboard('disable notes --everywhere --all-profiles')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Profile work:\nThis profile has nothing called notes.'),
  });
  expect(config()).toContain('enabled: false');
});

test.skipIf(process.platform === 'win32')('profiles that link to one config each get the plugin', async () => {
  const { toolboard, json, home } = homeWith({ 'config.yaml': listing('web, file'), 'profiles/work/.env': '' });
  symlinkSync(join(home, 'config.yaml'), join(home, 'profiles/work/config.yaml'));
  expect((await toolboard('lock --platform telegram --only web --all-profiles --install-plugin')).code).toBe(0);
  expect(await json('plugin status --profile work')).toMatchObject({ active: true });
});

test('check fails if any profile does, and reports on all of them', async () => {
  const { toolboard, json, write } = threeProfiles(listing('termnal, web'));
  expect([(await toolboard('check')).code, (await toolboard('check --all-profiles')).code]).toEqual([0, 1]);
  write({ 'profiles/family/config.yaml': 'a: [b\n' });
  expect((await toolboard('check --all-profiles')).code).toBe(2);
  const { findings, profiles } = await json('check --all-profiles');
  expect(findings).toContainEqual(expect.objectContaining({ profile: 'work', code: 'unknown-name', line: 2 }));
  expect(profiles[1]).toMatchObject({ profile: 'family', error: { line: 1 } });
});

test('fix mends each profile’s own findings', async () => {
  const { toolboard, configOf } = threeProfiles(listing('termnal, web'));
  expect((await toolboard('fix unknown-name --all-profiles')).code).toBe(0);
  expect(configOf('work')).toBe(listing('terminal, web'));
});

test('it cannot be told to use one profile too', async () => {
  expect((await threeProfiles().toolboard('check --all-profiles --profile work')).code).toBe(2);
});

test('the board copies a draft to another profile, and saves in none if one has changed since its review', async () => {
  const { home, write, config, configOf } = threeProfiles();
  const board = createBoard(openHost({ home }));
  expect(await board.otherProfiles({})).toEqual(['family', 'work']);
  const { draft } = await board.preview({ draft: [off('terminal'), off('mcp-notes')] });
  const reviewAll = () =>
    Promise.all(
      ['default', 'work'].map(async (profile) => {
        const { review, ...there } = await board.reviewProfile({ profile, draft, isCopy: true, declinePlugin: false });
        return { ...there, declinePlugin: false, reviewed: review };
      }),
    );

  const stale = await reviewAll();
  write({ 'profiles/work/config.yaml': listing('terminal, todo') });
  expect(await board.saveProfiles({ saves: stale })).toEqual([
    { profile: 'work', result: { kind: 'changed-on-disk' } },
  ]);
  expect(config()).toContain('terminal');
  await board.saveProfiles({ saves: await reviewAll() });
  expect([config(), configOf('work')]).toEqual([listing('web, no_mcp') + NOTES, listing('todo')]);
});
