import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { defaultHome, listProfiles, locate } from './locate';
import { tempFolder, type Files } from './testing/folders';
import { located } from './testing/hosts';

const PROFILES = {
  'profiles/work/.env': '',
  'profiles/play/.env': '',
  'profiles/No Name/.env': '',
  'profiles/file': '',
};

function setup(files: Files = {}) {
  const root = tempFolder({ ...PROFILES, ...files });
  const user = tempFolder();
  return { root, work: join(root, 'profiles', 'work'), env: { HOME: user, USERPROFILE: user, HERMES_HOME: root } };
}

describe('the default home', () => {
  test('is ~/.hermes, or Docker’s when only that exists', () => {
    const docker = tempFolder({ 'SOUL.md': '', 'state.db': '' });
    const [fresh, used] = [tempFolder(), tempFolder({ '.hermes/.env': '' })];
    expect(defaultHome({ HOME: used }, 'linux', docker)).toBe(join(used, '.hermes'));
    expect(defaultHome({ HOME: fresh }, 'linux', docker)).toBe(docker);
    expect(defaultHome({ HOME: fresh }, 'linux', tempFolder({ 'config.yaml': '' }))).toBe(join(fresh, '.hermes'));
  });

  test.for([
    [{}, 'local/hermes'],
    [{ '.hermes/.env': '' }, '.hermes'],
    [{ '.hermes/.env': '', 'local/hermes/.env': '' }, 'local/hermes'],
  ] as const)('on Windows, given %j, is %s', ([files, expected]) => {
    const user = tempFolder(files);
    expect(defaultHome({ USERPROFILE: user, LOCALAPPDATA: join(user, 'local') }, 'win32')).toBe(join(user, expected));
  });
});

test('HERMES_HOME is trimmed, and a blank one is not set', () => {
  const { root, env } = setup();
  const configPath = join(root, 'config.yaml');
  expect(locate({}, { ...env, HERMES_HOME: ` ${root} ` })).toEqual({
    kind: 'located',
    configPath,
    home: root,
    root,
    profile: 'default',
  });
  expect(located({}, { ...env, HERMES_HOME: ' ' }).home).toBe(defaultHome(env));
});

test('active_profile beats a HERMES_HOME that names a root, and nothing else', () => {
  const { root, work, env } = setup({ active_profile: 'play\n' });
  expect(located({}, env)).toMatchObject({ home: join(root, 'profiles', 'play'), root, profile: 'play' });
  expect(located({}, { ...env, HERMES_HOME: work })).toMatchObject({ home: work, root, profile: 'work' });
  expect(located({ home: root }, env).home).toBe(root);
  expect(located({ profile: 'work' }, env).home).toBe(work);
  expect(located({ profile: 'default' }, env).home).toBe(root);
});

test('a profile is looked up in the home that was named', () => {
  const { root, work, env } = setup();
  const elsewhere = { ...env, HERMES_HOME: tempFolder() };
  expect(located({ home: root, profile: 'Work' }, elsewhere).home).toBe(work);
  expect(located({ home: work, profile: 'default' }, elsewhere).home).toBe(root);
  expect(listProfiles(located({ home: work }, elsewhere))).toEqual(['default', 'play', 'work']);
});

test.for(['gone', '..', 'file', ''])('the profile %j is a failure that names the real ones', (name) => {
  expect(locate({ profile: name }, setup().env)).toMatchObject({
    kind: 'failed',
    message: { id: 'host.noSuchProfile', values: { name, profiles: ['default', 'play', 'work'] } },
  });
});

test('an active profile that is gone is a failure, as it is for Hermes', () => {
  expect(locate({}, setup({ active_profile: 'gone' }).env)).toMatchObject({ message: { id: 'host.noActiveProfile' } });
});

test('a file is lone unless it is the config.yaml of a home', () => {
  const { root, work, env } = setup();
  const homeOf = (folder: string, name = 'config.yaml') => located({ config: join(folder, name) }, env).home;
  const used = tempFolder({ 'SOUL.md': '', 'sessions/1.json': '' });
  expect([homeOf(root), homeOf(work), homeOf(used)]).toEqual([root, work, used]);
  expect(homeOf(root, 'backup.yaml')).toBeUndefined();
  expect(homeOf(tempFolder({ '.env': '', 'SOUL.md': '' }))).toBeUndefined();
  expect(listProfiles(located({ config: join(root, 'backup.yaml') }, env))).toEqual([]);
});
