import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tempFolder } from '../host/testing/folders';
import { located } from '../host/testing/hosts';
import { startFolder } from './start-folder';

test('Open starts inside a Hermes home on Linux, and beside the open file elsewhere', () => {
  const HOME = tempFolder({ '.hermes/config.yaml': '', 'work/bot.yaml': '', '.other/config.yaml': '' });
  const lone = located({ config: join(HOME, 'work/bot.yaml') }, { HOME });
  expect(startFolder(lone, { HOME }, 'linux')).toBe(join(HOME, '.hermes'));
  expect(startFolder(lone, { HOME }, 'darwin')).toBe(join(HOME, 'work'));
  expect(startFolder(located({ home: join(HOME, '.other') }), { HOME }, 'linux')).toBe(join(HOME, '.other'));
  expect(startFolder(located({ home: join(HOME, 'gone') }), { HOME }, 'linux')).toBe(join(HOME, '.hermes'));
});
